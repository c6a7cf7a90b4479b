import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { dateFormat } from '../../contract/days';
import { type CollectionContext, type Context, todayOf } from '../../platform/context';
import { count, prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import { type Loader, loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { among, type Facet, tallied } from '../totals/counts';
import { rememberedRows } from '../totals/remembered-rows';
import type { CollectionSummary, Diversity, Tally } from './summary.types';

/** The collection's varieties as `variety`, each with how many plants are `grown`, and a row for none. */
export const varietiesGrown = (
  collectionId: string,
  onlyLiving = false,
): Sql => sql`${tallied(collectionId, among('variety', onlyLiving))} AS grown
  LEFT JOIN plant_variety AS variety ON variety.id = nullif(grown.label, '')::uuid`;

/** One pass over the collection's varieties gives both. */
export async function diversityOf(
  ctx: Context,
  collectionId: string,
  onlyLiving = false,
): Promise<Diversity & { byType: Tally[] }> {
  const statement = sql`
    WITH kind AS (SELECT count, variety.id, plant_type, species_id FROM ${varietiesGrown(collectionId, onlyLiving)}),
      -- An array is looked up in order, and each species once.
      kin AS (SELECT name, genus_id FROM species WHERE id = ANY(ARRAY(SELECT species_id FROM kind)))
    SELECT coalesce(sum(count), 0)::int AS plant_count, count(id)::int AS variety_count,
      (SELECT count(*)::int FROM kin WHERE name <> ${UNKNOWN_SPECIES}) AS species_count,
      (SELECT count(DISTINCT genus_id)::int FROM kin) AS genus_count,
      (SELECT coalesce(json_agg(types ORDER BY count DESC, label), '[]') FROM (
        SELECT coalesce(plant_type, 'unknown') AS label, sum(count) AS count FROM kind GROUP BY 1) AS types) AS by_type
    FROM kind`;
  return sole(await rememberedRows(ctx, collectionId, onlyLiving ? ['plants', 'gone'] : ['plants'], statement));
}

function lastTwelveMonths(today: string): string[] {
  const [year = 0, month = 0] = today.split('-').map(Number);
  return Array.from({ length: 12 }, (_, index) =>
    new Date(Date.UTC(year, month - 12 + index)).toISOString().slice(0, 7),
  );
}

async function addedByMonth(ctx: CollectionContext): Promise<Tally[]> {
  // The zone's offset now, since PostgreSQL and JavaScript do not know all the same zone names.
  const offset = sql`make_interval(mins => ${utcOffsetMinutes(ctx.viewer.timeZone, ctx.now())})`;
  const instant = (local: Sql): Sql => sql`(${local} - ${offset}) AT TIME ZONE 'UTC'`;
  const statement = sql`
    SELECT label, (SELECT count(*)::int FROM plant WHERE collection_id = ${ctx.collectionId}
      AND created_at >= ${instant(sql`first`)} AND created_at < ${instant(sql`first + interval '1 month'`)})
    FROM unnest(${lastTwelveMonths(todayOf(ctx))}::text[]) AS label, CAST(label || '-01' AS timestamp) AS first
    ORDER BY label`;
  return [...(await rememberedRows<Tally>(ctx, ctx.collectionId, ['plants'], statement))];
}

export const summariseCollection = operation(
  { access: 'VIEWER' },
  async (ctx, onlyLiving: boolean): Promise<CollectionSummary> => {
    const mostFirst = (facet: Facet): Promise<Tally[]> =>
      rows(ctx, sql`SELECT * FROM ${tallied(ctx.collectionId, facet)} AS counts ORDER BY count DESC, label`);
    return {
      ...(await diversityOf(ctx, ctx.collectionId, onlyLiving)),
      sourceCount: await count(ctx, sql`FROM plant_source WHERE collection_id = ${ctx.collectionId}`),
      byStatus: await mostFirst('status'),
      tags: await mostFirst(among('tag', onlyLiving)),
      addedByMonth: await addedByMonth(ctx),
    };
  },
);

function utcOffsetMinutes(timeZone: string, instant: Date): number {
  const named = dateFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(instant);
  const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

const countsOfSources = (facet: Facet): Loader<number> =>
  loader(async (ctx, sourceIds) => {
    const tallies = await rows<Tally>(
      ctx,
      prepared(sql`SELECT counts.* FROM plant_source AS source,
        LATERAL ${tallied(sql`source.collection_id`, facet, sql`label = source.id::text`)} AS counts
        WHERE source.id = ANY(${sourceIds})`),
    );
    return new Map(tallies.map((each) => [each.label, each.count]));
  });

export const loadPlantCountOfSource = countsOfSources('source');
export const loadLivingCountOfSource = countsOfSources('living source');
