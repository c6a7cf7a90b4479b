import type { Context } from '../../../platform/context';
import { rows, sql } from '../../../platform/database/sql';
import { paced } from '../../../platform/give-way';
import { ORCHID_GENERA } from './orchids';
import { keyOf } from './taxon';

export interface Genera {
  /** Folded. */
  genera: ReadonlySet<string>;
  isGenus: (name: string) => boolean;
  /** As the catalogue writes it, with any hybrid sign. */
  spellingOf(genus: string): string;
  isOrchid(genus: string): boolean;
}

/** Every confirmed genus, or only those `among` some folded words. */
export async function loadGenera(ctx: Context, among?: string[]): Promise<Genera> {
  const [genera, orchids] = [new Set(ORCHID_GENERA), new Set(ORCHID_GENERA)];
  const spellings = new Map<string, string>();
  const wanted = among ? sql`name_key = ANY(${among.flatMap((word) => [word, `x ${word}`])})` : sql`TRUE`;
  await paced(
    await rows<{ name: string; family: string | null }>(
      ctx,
      sql`SELECT name, family FROM genus WHERE is_confirmed AND ${wanted}`,
    ),
    (genus) => {
      genera.add(keyOf(genus.name));
      spellings.set(keyOf(genus.name), genus.name);
      if (genus.family === 'Orchidaceae') orchids.add(keyOf(genus.name));
    },
  );
  return {
    genera,
    spellingOf: (genus) => spellings.get(keyOf(genus)) ?? genus,
    isGenus: (name) => genera.has(keyOf(name)),
    isOrchid: (genus) => orchids.has(keyOf(genus)),
  };
}
