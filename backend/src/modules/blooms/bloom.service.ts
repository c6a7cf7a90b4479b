import { addDays } from '../../contract/days';
import { latest } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { type Context, todayOf } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { allOf, rows, sql, type Sql } from '../../platform/database/sql';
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
import { BloomCalendarArgs, type BloomYear, EndBloomInput } from './bloom.types';

/** A row for each month that each bloom touches. */
const BLOOM_MONTHS = sql`(
  SELECT collection_id, plant_id, extract(year FROM first_day)::int AS year, extract(month FROM first_day)::int AS month
  FROM journal_entry,
    generate_series(date_trunc('month', date::timestamp), coalesce(ended_on, date)::timestamp, '1 month') AS first_day
  WHERE kind = 'BLOOM') AS bloom`;

/** After this, a bloom without an end is taken to have been over for some time. */
const LONGEST_OPEN_DAYS = 180;

const FAILED = msg('Failed to load the blooms');

export const getBloomCalendar = operation(
  { access: 'VIEWER', input: BloomCalendarArgs, failure: FAILED },
  async (ctx, args: BloomCalendarArgs): Promise<Page<Plant>> => {
    const { search, year, month } = args;
    const when = allOf([
      sql`bloom.collection_id = ${ctx.collectionId}`,
      year != null && sql`year = ${year}`,
      month != null && sql`month = ${month}`,
    ]);
    const where = allOf([
      sql`plant.collection_id = ${ctx.collectionId} AND plant.id IN (SELECT plant_id FROM ${BLOOM_MONTHS} WHERE ${when})`,
      await plantsWithWords(ctx, ctx.collectionId, search),
    ]);
    return fetchLongPage(ctx, Plant, { where, ordering: plantOrder({ by: 'NAME', order: 'ASC' }) }, args);
  },
);

export const listBloomYears = operation({ access: 'VIEWER', failure: FAILED }, async (ctx): Promise<number[]> => {
  const years = await rows<{ year: number }>(
    ctx,
    sql`SELECT DISTINCT year FROM ${BLOOM_MONTHS} WHERE collection_id = ${ctx.collectionId} ORDER BY year DESC`,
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
    sql`SELECT plant_id, year, array_agg(DISTINCT month ORDER BY month) AS months FROM ${BLOOM_MONTHS}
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
