import { TAXONOMY_TABLES } from '../../modules/taxonomy/starter-catalogue';
import { ensureSpecies, ensureVarieties } from '../../modules/taxonomy/taxon-store';
import type { Context } from '../../platform/context';
import { count, sql } from '../../platform/database/sql';
import { refreshStatistics } from '../../platform/database/upkeep';
import { madeUpName } from './made-up-names';

const BATCH_SIZE = 1000;

/** Fills the catalogue up to `wanted` varieties, by the code that a checklist goes through. */
export async function seedCatalogue(ctx: Context, wanted: number): Promise<void> {
  let present = await count(ctx, sql`FROM plant_variety`);
  for (let place = 0; present < wanted; place += BATCH_SIZE) {
    const names = Array.from({ length: Math.min(BATCH_SIZE, wanted - present) }, (_, at) => madeUpName(place + at));
    const species = await ensureSpecies(ctx, names);
    const drafts = names.flatMap(({ cultivarName, commonName: primaryCommonName }, at) =>
      species[at] ? [{ species: species[at], cultivarName, primaryCommonName, origin: 'checklist' as const }] : [],
    );
    await ensureVarieties(ctx, drafts);
    if (place % (50 * BATCH_SIZE) === 0) await refreshStatistics(ctx, TAXONOMY_TABLES);
    present += drafts.length;
    // A name may come up twice.
    if (present >= wanted) present = await count(ctx, sql`FROM plant_variety`);
  }
}
