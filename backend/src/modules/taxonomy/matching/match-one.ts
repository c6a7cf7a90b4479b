import { foldText } from '../../../contract/text';
import type { Context } from '../../../platform/context';
import { rows, sql, type Sql } from '../../../platform/database/sql';
import { varietyKeyOf } from '../search-terms';
import { wordsToFind } from './candidates';
import { loadCatalogue } from './catalogue';
import { loadGenera } from './genera';
import { readingsOf } from './match';
import { matchName } from './match-name';
import type { Taxon } from './taxon';

/** What one typed name may be, the likeliest first. It reads only what shares a word with the name. */
export async function taxaMeantBy(ctx: Context, text: string, among?: Sql): Promise<Taxon[]> {
  const catalogue = await loadCatalogue(ctx, await loadGenera(ctx, wordsToFind(text)), [text], among);
  return readingsOf(matchName(text, {}, catalogue));
}

async function inChecklist(
  ctx: Context,
  { genus, species, subspecies = null, cultivar = null }: Taxon,
): Promise<string[]> {
  const key = varietyKeyOf({ subspecies, cultivarName: cultivar, primaryCommonName: '' });
  const found = await rows<{ id: string }>(
    ctx,
    sql`SELECT variety.id FROM plant_variety AS variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
      WHERE genus.name_key = ${foldText(genus)} AND species.name_key = ${foldText(species)}
        AND origin = 'checklist' AND starts_with(variety.name_key, ${key})`,
  );
  return found.map(({ id }) => id);
}

/** The ids of those that the catalogue has. A checklist has too many names to read, so it is asked only for those that `among` lacks. */
export async function varietiesMeantBy(ctx: Context, text: string, among: Sql): Promise<string[]> {
  const ids: string[] = [];
  for (const taxon of await taxaMeantBy(ctx, text, among))
    ids.push(...(taxon.id ? [taxon.id] : await inChecklist(ctx, taxon)));
  return ids;
}
