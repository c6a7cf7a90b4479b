import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { allOf, count, join, onlyRow, raw, sql, type Sql } from '../../platform/database/sql';
import { DAY_MS } from '../../platform/durations';
import type { User } from '../accounts/user.entity';
import { diversityOf, PLANTS_WITH_TAXA } from '../plants/summary.service';
import type { BadgeRule, KeywordField, PlantField } from './badge-rule';
import type { Badge } from './badge.entity';
import type { BadgeProgress, UserStats } from './badge.types';

export async function statsOf(ctx: Context, user: User): Promise<UserStats> {
  const diversity = await diversityOf(ctx, user.homeCollectionId);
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

/** The aggregate over a collection's plants that says how far a rule is met. */
function aggregateOf({ kind, keywords, fields }: BadgeRule): Sql {
  if (kind === 'EVERY_PLANT_HAS') return sql`count(*) FILTER (WHERE ${allOf(fields.map((field) => PLANT_HAS[field]))})`;
  // December counts with January and February.
  if (kind === 'SEASONS') return sql`count(DISTINCT extract(month FROM plant.planted_date)::int % 12 / 3)`;
  return sql`count(*) FILTER (WHERE ${join(
    keywords.map(({ field, keyword }) => KEYWORD_IN[field](keyword)),
    ' OR ',
  )})`;
}

/** Measures any number of achievements and milestones in at most one statement. */
export async function progressOf(
  ctx: Context,
  collectionId: string,
  badges: Badge[],
  stats: UserStats,
): Promise<BadgeProgress[]> {
  const columns = badges.flatMap(({ rule }, index) =>
    rule.statistic ? [] : [sql`(${aggregateOf(rule)})::int AS ${raw(`rule${index}`)}`],
  );
  const measured =
    columns.length === 0
      ? {}
      : await onlyRow<Record<string, number>>(
          ctx,
          sql`SELECT ${join(columns)} FROM ${PLANTS_WITH_TAXA}
              LEFT JOIN plant_source AS source ON source.id = plant.source_id WHERE plant.collection_id = ${collectionId}`,
        );

  return badges.map((badge, index) => {
    const { kind, statistic, atLeast } = badge.rule;
    return {
      badge,
      current: statistic ? stats[statistic] : (measured[`rule${index}`] ?? 0),
      target: kind === 'EVERY_PLANT_HAS' ? Math.max(stats.plantCount, 1) : (atLeast ?? 1),
    };
  });
}
