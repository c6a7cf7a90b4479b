import type { Context } from '../../../platform/context';
import { rows, sql } from '../../../platform/database/sql';
import { paced } from '../../../platform/give-way';
import { keyOf } from './taxon';

export interface Genera {
  /** Folded. */
  genera: ReadonlySet<string>;
  isGenus: (name: string) => boolean;
  isOrchid(genus: string): boolean;
}

export async function loadGenera(ctx: Context): Promise<Genera> {
  const [genera, orchids] = [new Set<string>(), new Set<string>()];
  await paced(
    await rows<{ name: string; family: string | null }>(ctx, sql`SELECT name, family FROM genus`),
    (genus) => {
      genera.add(keyOf(genus.name));
      if (genus.family === 'Orchidaceae') orchids.add(keyOf(genus.name));
    },
  );
  return { genera, isGenus: (name) => genera.has(keyOf(name)), isOrchid: (genus) => orchids.has(keyOf(genus)) };
}
