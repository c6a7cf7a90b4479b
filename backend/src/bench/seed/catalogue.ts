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
  let storing: Promise<unknown> = Promise.resolve();
  for (let place = 0; present < wanted; place += BATCH_SIZE) {
    const names = Array.from({ length: Math.min(BATCH_SIZE, wanted - present) }, (_, at) => madeUpName(place + at));
    // One batch's species are stored beside the last one's varieties, which keeps two cores busy.
    const [species] = await Promise.all([ensureSpecies(ctx, names), storing]);
    if (place % (50 * BATCH_SIZE) === BATCH_SIZE) await refreshStatistics(ctx, TAXONOMY_TABLES);
    const drafts = names.flatMap(({ cultivarName, commonName: primaryCommonName }, at) =>
      species[at] ? [{ species: species[at], cultivarName, primaryCommonName, origin: 'checklist' as const }] : [],
    );
    storing = ensureVarieties(ctx, drafts);
    present += drafts.length;
    // A name may come up twice.
    if (present >= wanted) present = await storing.then(() => count(ctx, sql`FROM plant_variety`));
  }
}
