import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { allOf, empty, join, raw, sql, type Sql } from '../../platform/database/sql';
import { containsWords } from '../../platform/paging';
import type { User } from '../accounts/user.entity';
import { varietiesGrown } from '../plants/summary.service';
import { tallied } from '../totals/counts';
import { rememberedRows } from '../totals/remembered-rows';
import type { BadgeRule, KeywordField, PlantField, Statistic } from './badge-rule';
import type { Badge } from './badge.entity';
import type { BadgeProgress } from './badge.types';
import { statisticsOf } from './statistics';

/** The ICU collation lower-cases letters beyond ASCII too. */
const contains = (text: Sql, keyword: string): Sql =>
  sql`strpos(lower(${text} COLLATE human), ${keyword.toLowerCase()}) > 0`;

const KEYWORD_IN: Record<KeywordField, (keyword: string) => Sql> = {
  CATEGORY: (keyword) => contains(sql`variety.category`, keyword),
  PLANT_TYPE: (keyword) => contains(sql`variety.plant_type`, keyword),
  ALTERNATIVE_NAMES: (keyword) => contains(sql`array_to_string(variety.alternative_names, chr(10))`, keyword),
  VARIETY_TAGS: (keyword) => contains(sql`array_to_string(variety.tags, chr(10))`, keyword),
  NOTES: (keyword) => contains(sql`plant.notes`, keyword),
  SOURCE_NAME: (keyword) => sql`strpos(source.name_key, ${foldText(keyword)}) > 0`,
};

const PLANT_HAS: Record<PlantField, Sql> = {
  GENUS: sql`variety.id IS NOT NULL`,
  SPECIES: sql`species.name <> ${UNKNOWN_SPECIES}`,
  COMMON_NAME: sql`variety.id IS NOT NULL`,
  SOURCE: sql`plant.source_id IS NOT NULL`,
  PLANTED_DATE: sql`num_nonnulls(plant.planted_date, plant.planted_about) > 0`,
  NOTES: sql`plant.notes IS NOT NULL`,
};

const OWN_FIELDS: ReadonlyArray<KeywordField | PlantField> = ['NOTES', 'SOURCE_NAME', 'SOURCE', 'PLANTED_DATE'];

/** Whether it is read from the plant. The others are its variety's, and a collection has far fewer of those. */
const isOwn = (field: KeywordField | PlantField): boolean => OWN_FIELDS.includes(field);

const plantsWhere = (collectionId: string, condition: Sql): Sql => sql`SELECT count(*) FROM plant
  LEFT JOIN plant_variety AS variety ON variety.id = plant.plant_variety_id
  LEFT JOIN species ON species.id = variety.species_id
  LEFT JOIN plant_source AS source ON source.id = plant.source_id
  WHERE plant.collection_id = ${collectionId} AND (${condition})`;

function plantsWithKeyword(collectionId: string, { keywords }: BadgeRule): Sql {
  const anyOf = (conditions: Sql[]): Sql => join(conditions, ' OR ');
  const matches = anyOf(keywords.map(({ field, keyword }) => KEYWORD_IN[field](keyword)));
  const own = keywords.filter(({ field }) => isOwn(field));
  if (own.length === 0) return sql`SELECT sum(grown.count) FROM ${varietiesGrown(collectionId)} WHERE ${matches}`;
  // Notes and source names are in the search text, whose index passes over most plants.
  const likely =
    own.length === keywords.length && anyOf(own.map(({ keyword }) => containsWords(sql`plant.search_hint`, keyword)));
  return plantsWhere(collectionId, allOf([likely, matches]));
}

function plantsWithFields(collectionId: string, { fields }: BadgeRule): Sql {
  if (fields.some(isOwn)) return plantsWhere(collectionId, allOf(fields.map((field) => PLANT_HAS[field])));
  // All but those that fall short. The join is written both ways, so that it can start from whichever side is smaller.
  const ofUnknownSpecies = sql`UNION ALL SELECT -count FROM tally
    JOIN plant_variety AS variety ON variety.id = nullif(label, '')::uuid AND label = variety.id::text
    JOIN species ON species.id = variety.species_id
    WHERE collection_id = ${collectionId} AND facet = 'variety' AND species.name = ${UNKNOWN_SPECIES}`;
  return sql`SELECT sum(count) FROM (
    SELECT count FROM ${tallied(collectionId, 'status')} AS every_plant
    UNION ALL SELECT -count FROM ${tallied(collectionId, 'variety', sql`label = ''`)} AS without_variety
    ${fields.includes('SPECIES') ? ofUnknownSpecies : empty}) AS counts`;
}

/** The statement that says how far a rule is met. */
function measureOf(collectionId: string, rule: BadgeRule): Sql {
  if (rule.kind === 'EVERY_PLANT_HAS') return plantsWithFields(collectionId, rule);
  if (rule.kind !== 'SEASONS') return plantsWithKeyword(collectionId, rule);
  // December counts with January and February. A year alone counts for nothing.
  return sql`SELECT count(DISTINCT date_part('month', day)::int % 12 / 3)
    FROM (SELECT DISTINCT coalesce(planted_date, CASE WHEN length(planted_about) >= 7 THEN first_day_of(planted_about) END) AS day
      FROM plant WHERE collection_id = ${collectionId}) AS days`;
}

/** Measures any number of achievements and milestones: each statistic once, and the other rules in one statement. */
export async function progressOf(ctx: Context, user: User, badges: Badge[]): Promise<BadgeProgress[]> {
  const read = statisticsOf(ctx, user);
  const statistics = new Map<Statistic, number>();
  for (const statistic of new Set<Statistic>(['plantCount', ...badges.flatMap(({ rule }) => rule.statistic ?? [])])) {
    statistics.set(statistic, await read(statistic));
  }
  const columns = badges.flatMap(({ rule }, index) =>
    rule.statistic ? [] : sql`(${measureOf(user.homeCollectionId, rule)})::int AS ${raw(`rule${index}`)}`,
  );
  const [measured] =
    columns.length > 0
      ? await rememberedRows<Record<string, number | null>>(
          ctx,
          user.homeCollectionId,
          ['plants'],
          sql`SELECT ${join(columns)}`,
        )
      : [];

  return badges.map((badge, index) => {
    const { kind, statistic, atLeast } = badge.rule;
    return {
      badge,
      current: (statistic ? statistics.get(statistic) : measured?.[`rule${index}`]) ?? 0,
      target: kind === 'EVERY_PLANT_HAS' ? statistics.get('plantCount') || 1 : (atLeast ?? 1),
    };
  });
}
