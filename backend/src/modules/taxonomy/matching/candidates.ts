import type { BotanicalName } from '../../../contract/botanical-name';
import type { Context } from '../../../platform/context';
import { rows, sql, type Sql } from '../../../platform/database/sql';
import { giveWay, paced } from '../../../platform/give-way';
import { batchesOf } from '../../../platform/lists';
import { wordsOf } from '../search-terms';
import { isSeen } from '../unconfirmed';
import type { PlantVariety } from '../variety.entity';
import { ORCHID_ABBREVIATIONS } from './orchids';
import { singular } from './taxon';

type Known = 'id' | 'alternativeNames' | 'synonyms' | 'origin' | 'popularity' | 'nameKey' | 'isConfirmed';
export type Care = Pick<PlantVariety, 'plantType' | 'category' | 'growthPattern' | 'light' | 'waterEveryDays'>;

export interface Listed extends BotanicalName, Pick<PlantVariety, Known>, Care {
  commonName: string;
}

/** Each is in a good part of any checklist, and names nothing. */
const RANKS_AND_SIGNS = ['x', 'f', 'sp', 'var', 'subsp'];
const AT_ONCE = 250;

/** The words by which the catalogue may know a name: singular or plural, run together, or spelt out. */
export function wordsToFind(name: string): string[] {
  const words = wordsOf(name).filter((word) => !/\d/.test(word) && !RANKS_AND_SIGNS.includes(word));
  const spelt = ORCHID_ABBREVIATIONS.get(words[0] ?? '')?.toLowerCase() ?? [];
  const joined = words.length === 2 ? singular(words.join('')) : [];
  return words.concat(words.map(singular), words.length === 1 ? `${words[0]}s` : [], spelt, joined);
}

/** The varieties that share a word with the names, the most popular first; the catalogue is too large to read whole. */
export async function candidatesFor(ctx: Context, names: Iterable<string>, among: Sql): Promise<Listed[]> {
  const words = new Set<string>();
  await paced(names, (name) => wordsToFind(name).forEach((word) => words.add(word)));

  const ids = new Set<string>();
  for (const batch of batchesOf([...words], AT_ONCE)) {
    await giveWay();
    // Word by word, or the planner would take so many for a reason to read the whole table.
    const select = sql`SELECT DISTINCT found.id FROM unnest(${batch.map((word) => `'${word}'`)}::tsquery[]) AS word,
      LATERAL (SELECT id FROM plant_variety WHERE search_words @@ word AND ${among}
        AND ${isSeen(ctx, 'plant_variety')} OFFSET 0) AS found`;
    await paced(await rows<{ id: string }>(ctx, select), ({ id }) => ids.add(id));
  }

  const listed: Listed[] = [];
  for (const batch of batchesOf([...ids], AT_ONCE)) {
    await giveWay();
    const select = sql`SELECT variety.id, genus.name AS genus, species.name AS species, subspecies,
        cultivar_name AS cultivar, primary_common_name AS common_name, alternative_names, synonyms, origin, popularity,
        variety.name_key, variety.is_confirmed, plant_type, category, growth_pattern, light, water_every_days
      FROM plant_variety AS variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
      WHERE variety.id = ANY(${batch})`;
    listed.push(...(await rows<Listed>(ctx, select)));
  }
  return listed.sort((a, b) => b.popularity - a.popularity || (a.nameKey < b.nameKey ? -1 : 1));
}
