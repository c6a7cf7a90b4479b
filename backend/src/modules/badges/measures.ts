import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { allOf, count, join, raw, sql, type Sql } from '../../platform/database/sql';
import { rememberedRows } from '../../platform/database/tally';
import { DAY_MS } from '../../platform/durations';
import type { User } from '../accounts/user.entity';
import { diversityOf, varietiesGrown } from '../plants/summary.service';
import type { BadgeRule, KeywordField, PlantField } from './badge-rule';
import type { Badge } from './badge.entity';
import type { BadgeProgress, UserStats } from './badge.types';

export async function statsOf(ctx: Context, user: User): Promise<UserStats> {
  const { byType: _, ...diversity } = await diversityOf(ctx, user.homeCollectionId);
  return {
    ...diversity,
    // Every plant has a code from the start.
    qrCodeCount: diversity.plantCount,
    accountAge: Math.max(0, Math.floor((ctx.now().getTime() - user.createdAt.getTime()) / DAY_MS)),
    sourcesShared: await countShared(ctx, user.homeCollectionId),
  };
}

function countShared(ctx: Context, collectionId: string): Promise<number> {
  return count(
    ctx,
    sql`FROM (
          SELECT id FROM plant_source WHERE collection_id = ${collectionId}
            AND EXISTS (SELECT FROM qr_code WHERE source_id = plant_source.id)
          UNION ALL SELECT id FROM gift WHERE collection_id = ${collectionId} AND claimed_at IS NOT NULL
        ) AS shared`,
  );
}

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
  PLANTED_DATE: sql`plant.planted_date IS NOT NULL`,
  NOTES: sql`plant.notes IS NOT NULL`,
};

const OWN_FIELDS: ReadonlyArray<KeywordField | PlantField> = ['NOTES', 'SOURCE_NAME', 'SOURCE', 'PLANTED_DATE'];

/** Most rules look only at the variety, and a collection has far fewer of those than plants. */
const readsPlants = ({ kind, keywords, fields }: BadgeRule): boolean =>
  kind === 'SEASONS' || [...fields, ...keywords.map(({ field }) => field)].some((field) => OWN_FIELDS.includes(field));

/** The aggregate that says how far a rule is met, over rows that each stand for `plants` plants. */
function aggregateOf({ kind, keywords, fields }: BadgeRule, plants: Sql): Sql {
  // December counts with January and February.
  if (kind === 'SEASONS') return sql`count(DISTINCT date_part('month', plant.planted_date)::int % 12 / 3)`;
  const conditions =
    kind === 'EVERY_PLANT_HAS'
      ? allOf(fields.map((field) => PLANT_HAS[field]))
      : join(
          keywords.map(({ field, keyword }) => KEYWORD_IN[field](keyword)),
          ' OR ',
        );
  return sql`sum(${plants}) FILTER (WHERE ${conditions})`;
}

const eachPlant = (collectionId: string): Sql => sql`plant
  LEFT JOIN plant_variety AS variety ON variety.id = plant.plant_variety_id
  LEFT JOIN species ON species.id = variety.species_id
  LEFT JOIN plant_source AS source ON source.id = plant.source_id WHERE plant.collection_id = ${collectionId}`;

/** Measures any number of achievements and milestones in at most two passes. */
export async function progressOf(
  ctx: Context,
  collectionId: string,
  badges: Badge[],
  stats: UserStats,
): Promise<BadgeProgress[]> {
  const measured: Record<string, number | null> = {};
  for (const byPlant of [false, true]) {
    const [plants, from] = byPlant
      ? [sql`1`, eachPlant(collectionId)]
      : [sql`grown.count`, varietiesGrown(collectionId)];
    const columns = badges.flatMap(({ rule }, index) =>
      rule.statistic || readsPlants(rule) !== byPlant
        ? []
        : [sql`(${aggregateOf(rule, plants)})::int AS ${raw(`rule${index}`)}`],
    );
    if (columns.length === 0) continue;
    const [row] = await rememberedRows(ctx, collectionId, ['plants'], sql`SELECT ${join(columns)} FROM ${from}`);
    Object.assign(measured, row);
  }

  return badges.map((badge, index) => {
    const { kind, statistic, atLeast } = badge.rule;
    return {
      badge,
      current: statistic ? stats[statistic] : (measured[`rule${index}`] ?? 0),
      target: kind === 'EVERY_PLANT_HAS' ? Math.max(stats.plantCount, 1) : (atLeast ?? 1),
    };
  });
}
