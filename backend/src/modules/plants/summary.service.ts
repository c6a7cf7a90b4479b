import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { type Context, todayOf } from '../../platform/context';
import { count, onlyRow, rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import type { CollectionSummary, Diversity, Tally } from './summary.types';

/** Plants with their variety as `variety` and species as `species`, where they have one. */
export const PLANTS_WITH_TAXA = sql`plant
  LEFT JOIN plant_variety AS variety ON variety.id = plant.plant_variety_id
  LEFT JOIN species ON species.id = variety.species_id`;

export function diversityOf(ctx: Context, collectionId: string): Promise<Diversity> {
  return onlyRow(
    ctx,
    sql`SELECT coalesce(sum(plants), 0)::int AS plant_count, count(variety.id)::int AS variety_count,
          (count(DISTINCT species.id) FILTER (WHERE species.name <> ${UNKNOWN_SPECIES}))::int AS species_count,
          count(DISTINCT species.genus_id)::int AS genus_count
        FROM (SELECT plant_variety_id, count(*) AS plants FROM plant WHERE collection_id = ${collectionId} GROUP BY 1) AS kind
        LEFT JOIN plant_variety AS variety ON variety.id = kind.plant_variety_id
        LEFT JOIN species ON species.id = variety.species_id`,
  );
}

function lastTwelveMonths(today: string): string[] {
  const [year = 0, month = 0] = today.split('-').map(Number);
  return Array.from({ length: 12 }, (_, index) =>
    new Date(Date.UTC(year, month - 12 + index)).toISOString().slice(0, 7),
  );
}

export const summariseCollection = operation({ access: 'VIEWER' }, async (ctx): Promise<CollectionSummary> => {
  const tally = (label: Sql, from: Sql = sql`plant`): Promise<Tally[]> =>
    rows(
      ctx,
      sql`SELECT ${label} AS label, count(*)::int AS count FROM ${from}
          WHERE plant.collection_id = ${ctx.collectionId} GROUP BY 1 ORDER BY 2 DESC, 1`,
    );
  // The zone's offset now, since PostgreSQL and JavaScript do not know all the same zone names.
  const localTime = sql`(plant.created_at AT TIME ZONE 'UTC') + make_interval(mins => ${utcOffsetMinutes(ctx.viewer.timeZone, ctx.now())})`;
  const added = await tally(sql`to_char(${localTime}, 'YYYY-MM')`);

  return {
    ...(await diversityOf(ctx, ctx.collectionId)),
    sourceCount: await count(ctx, sql`FROM plant_source WHERE collection_id = ${ctx.collectionId}`),
    byType: await tally(sql`coalesce(variety.plant_type, 'unknown')`, PLANTS_WITH_TAXA),
    byStatus: await tally(sql`plant.status`),
    tags: await tally(sql`tag`, sql`plant, unnest(plant.tags) AS tag`),
    addedByMonth: lastTwelveMonths(todayOf(ctx)).map(
      (label) => added.find((month) => month.label === label) ?? { label, count: 0 },
    ),
  };
});

function utcOffsetMinutes(timeZone: string, instant: Date): number {
  const named = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(instant);
  const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

export const loadPlantCountOfSource = loader<number>(async (ctx, sourceIds) => {
  const tallies = await rows<Tally>(
    ctx,
    sql`SELECT source_id AS label, count(*)::int AS count FROM plant WHERE source_id = ANY(${sourceIds}) GROUP BY 1`,
  );
  return new Map(tallies.map((each) => [each.label, each.count]));
});
