import { addDays } from '../../contract/days';
import { latest } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { type Context, todayOf } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { allOf, rows, sql, type Sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import { loader } from '../../platform/loaders';
import { fetchLongPage } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import { readBloomEnd } from '../journal/bloom-end';
import { JournalEntry } from '../journal/journal-entry.entity';
import { ownedEntries } from '../journal/journal-store';
import { refuseFuture } from '../journal/journal.service';
import { plantsWithWords } from '../plants/plant-filter';
import { plantOrder } from '../plants/plant-order';
import { Plant } from '../plants/plant.entity';
import { rememberedRows } from '../totals/remembered-rows';
import { BloomCalendarArgs, type BloomYear, EndBloomInput } from './bloom.types';

const BLOOMS = sql`(
  SELECT collection_id, plant_id, date AS first_day, coalesce(ended_on, date) AS last_day
  FROM journal_entry WHERE kind = 'BLOOM') AS bloom`;

/** The months of a bloom's first and last day, counted from January of the year 0. */
const monthOf = (day: Sql): Sql => sql`(date_part('year', ${day}) * 12 + date_part('month', ${day}) - 1)::int`;
const [FIRST_MONTH, LAST_MONTH] = [monthOf(sql`first_day`), monthOf(sql`last_day`)];

function bloomsDuring({ year, month }: BloomCalendarArgs): Sql {
  if (year != null) {
    return sql`first_day < (make_date(${year}, ${month ?? 12}, 1) + interval '1 month')::date
      AND last_day >= make_date(${year}, ${month ?? 1}, 1)`;
  }
  if (month == null) return sql`TRUE`;
  return sql`(${month + 12} - date_part('month', first_day)::int) % 12 <= ${LAST_MONTH} - ${FIRST_MONTH}`;
}

/** After this, a bloom without an end is taken to have been over for some time. */
const LONGEST_OPEN_DAYS = 180;

const FAILED = msg('Failed to load the blooms');

export const getBloomCalendar = operation(
  { access: 'VIEWER', input: BloomCalendarArgs, failure: FAILED },
  async (ctx, args: BloomCalendarArgs): Promise<Page<Plant>> => {
    const blooming = sql`SELECT plant_id FROM ${BLOOMS} WHERE collection_id = ${ctx.collectionId} AND ${bloomsDuring(args)}`;
    const where = allOf([
      sql`plant.collection_id = ${ctx.collectionId} AND plant.id IN (${blooming})`,
      await plantsWithWords(ctx, ctx.collectionId, args.search),
    ]);
    const counting = sql`SELECT count(*)::int FROM (${blooming} GROUP BY 1) AS each`;
    const countAll = args.search
      ? undefined
      : async (): Promise<number> =>
          sole(await rememberedRows<{ count: number }>(ctx, ctx.collectionId, ['blooms'], counting)).count;
    return fetchLongPage(ctx, Plant, { where, ordering: plantOrder({ by: 'NAME', order: 'ASC' }), countAll }, args);
  },
);

export const listBloomYears = operation({ access: 'VIEWER', failure: FAILED }, async (ctx): Promise<number[]> => {
  const years = await rememberedRows<{ year: number }>(
    ctx,
    ctx.collectionId,
    ['blooms'],
    sql`SELECT DISTINCT generate_series(first, last) AS year FROM (
          SELECT DISTINCT date_part('year', first_day)::int AS first, date_part('year', last_day)::int AS last
          FROM ${BLOOMS} WHERE collection_id = ${ctx.collectionId}) AS span ORDER BY year DESC`,
  );
  return years.map(({ year }) => year);
});

/** Ended twice, it keeps its first end unless it is given another. */
export const endBloom = operation(
  { access: 'account', writes: true, input: EndBloomInput, failure: msg('Failed to update the entry') },
  async (ctx, id: string, input: EndBloomInput): Promise<JournalEntry> => {
    const entry = await ownedEntries.one(ctx, id, 'CARER');
    refuseFuture(ctx, input.endedOn, 'endedOn');
    entry.endedOn = readBloomEnd({
      ...entry,
      endedOn: input.endedOn ?? entry.endedOn ?? latest(todayOf(ctx), entry.date),
    });
    await updateAll(ctx, JournalEntry, [entry]);
    return entry;
  },
);

/** By plant id, the latest year first. */
export const loadBlooms = loader(async (ctx, plantIds) => {
  const years = await rows<BloomYear & { plantId: string }>(
    ctx,
    sql`SELECT plant_id, month / 12 AS year, array_agg(DISTINCT month % 12 + 1 ORDER BY month % 12 + 1) AS months
        FROM ${BLOOMS}, generate_series(${FIRST_MONTH}, ${LAST_MONTH}) AS month
        WHERE plant_id = ANY(${plantIds}) GROUP BY plant_id, year ORDER BY year DESC`,
  );
  return groupBy(years, (year) => year.plantId);
});

/** A subquery for the bloom that each plant is in: its latest, if that has no end. `among` is a condition on the entries. */
const currentBlooms = (ctx: Context, among: Sql): Sql => sql`(SELECT * FROM (
    SELECT DISTINCT ON (plant_id) * FROM journal_entry
    WHERE ${among} AND kind = 'BLOOM' AND coalesce(ended_on, date) >= ${addDays(todayOf(ctx), -LONGEST_OPEN_DAYS)}
    ORDER BY plant_id, coalesce(ended_on, date) DESC, ended_on NULLS LAST, id) AS latest WHERE ended_on IS NULL) AS bloom`;

/** A subquery for their ids. */
export const plantsInBloom = (ctx: Context, collectionId: string): Sql =>
  sql`SELECT plant_id FROM ${currentBlooms(ctx, sql`collection_id = ${collectionId}`)}`;

/** By plant id. */
export const loadCurrentBloom = loader(async (ctx, plantIds) => {
  const blooms = await rows<JournalEntry>(
    ctx,
    sql`SELECT * FROM ${currentBlooms(ctx, sql`plant_id = ANY(${plantIds})`)}`,
  );
  return new Map(blooms.map((bloom) => [bloom.plantId, bloom]));
});
