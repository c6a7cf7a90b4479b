import type { BotanicalName } from '../../../contract/botanical-name';
import type { Context } from '../../../platform/context';
import { rows, sql, type Sql } from '../../../platform/database/sql';
import { giveWay, paced } from '../../../platform/give-way';
import { batchesOf } from '../../../platform/lists';
import { wordsOf } from '../../taxonomy/search-terms';
import type { PlantVariety } from '../../taxonomy/variety.entity';

export interface Listed
  extends
    BotanicalName,
    Pick<PlantVariety, 'id' | 'alternativeNames' | 'synonyms' | 'origin' | 'popularity' | 'nameKey'> {
  commonName: string;
}

/** Each is in a good part of any checklist, and names nothing. */
const RANKS_AND_SIGNS = ['x', 'f', 'sp', 'var', 'subsp'];
const AT_ONCE = 250;

/**
 * The varieties that share a word with the names, the most popular first; a checklist is too large to read whole.
 * The starter catalogue is always among them, since its common names also match in the plural.
 */
export async function candidatesFor(ctx: Context, names: Iterable<string>): Promise<Listed[]> {
  const words = new Set<string>();
  await paced(names, (name) => wordsOf(name).forEach((word) => words.add(word)));
  for (const word of RANKS_AND_SIGNS) words.delete(word);

  const ids = new Set<string>();
  const gather = async (select: Sql): Promise<void> =>
    paced(await rows<{ id: string }>(ctx, select), ({ id }) => ids.add(id));
  await gather(sql`SELECT plant_variety_id AS id FROM catalogue_entry WHERE plant_variety_id IS NOT NULL`);
  for (const batch of batchesOf([...words], AT_ONCE)) {
    await giveWay();
    // Word by word, or the planner would take so many for a reason to read the whole table.
    await gather(sql`SELECT found.id FROM unnest(${batch.map((word) => `'${word}'`)}::tsquery[]) AS word,
      LATERAL (SELECT id FROM plant_variety WHERE search_words @@ word OFFSET 0) AS found`);
  }

  const listed: Listed[] = [];
  for (const batch of batchesOf([...ids], AT_ONCE)) {
    await giveWay();
    const select = sql`SELECT variety.id, genus.name AS genus, species.name AS species, subspecies,
        cultivar_name AS cultivar, primary_common_name AS common_name, alternative_names, synonyms, origin, popularity,
        variety.name_key
      FROM plant_variety AS variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
      WHERE variety.id = ANY(${batch})`;
    listed.push(...(await rows<Listed>(ctx, select)));
  }
  return listed.sort((a, b) => b.popularity - a.popularity || (a.nameKey < b.nameKey ? -1 : 1));
}
