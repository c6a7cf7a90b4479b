import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { READING_LIMITS } from '../../contract/readings';
import type { Context } from '../../platform/context';
import { execute, rows, sql } from '../../platform/database/sql';
import { DAY_MS, HOUR_MS, later } from '../../platform/durations';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { ownedPlants } from '../plants/plant-store';
import { Reading } from './reading.entity';
import { type ReadingPoint, ReadingsArgs, type ReadingSeries, RecordReadingInput, SeriesArgs } from './reading.types';

const USUAL_DAYS = 7;

/** The latest reading of each name. It steps from name to name in the index, however many years each has. */
const latestOf = (ctx: Context, plantId: string): Promise<Reading[]> =>
  rows(
    ctx,
    sql`WITH RECURSIVE latest AS (
          (SELECT * FROM reading WHERE plant_id = ${plantId} ORDER BY name DESC, hour DESC LIMIT 1)
          UNION ALL SELECT next.* FROM latest, LATERAL (SELECT * FROM reading
            WHERE plant_id = ${plantId} AND name < latest.name ORDER BY name DESC, hour DESC LIMIT 1) AS next
        ) SELECT * FROM latest ORDER BY name COLLATE human`,
  );

export const recordReading = operation(
  {
    access: 'account',
    writes: true,
    isCare: true,
    input: RecordReadingInput,
    failure: msg('Failed to record the reading'),
  },
  async (ctx, { plantId, name, value, unit: given, at }: RecordReadingInput): Promise<ReadingPoint> => {
    const plant = await ownedPlants.one(ctx, plantId, 'CARER');
    if (at && at > later(ctx.now(), HOUR_MS)) throw invalid('at', msg('A reading cannot be from the future'));
    if (at && at < later(ctx.now(), -READING_LIMITS.days * DAY_MS)) {
      throw invalid('at', msg('A reading must be from the last ten years'));
    }
    const all = await latestOf(ctx, plant.id);
    const known = all.find((each) => each.name === name);
    if (!known && all.length >= READING_LIMITS.series) {
      throw invalid('name', msg('A plant can have at most {most} kinds of reading', { most: READING_LIMITS.series }));
    }
    const unit = given ?? known?.unit ?? '';
    if (known && known.unit !== unit)
      throw invalid('unit', msg('{name} has had another unit so far. Use that, or another name', { name }));

    const hour = new Date(Math.floor((at ?? ctx.now()).getTime() / HOUR_MS) * HOUR_MS);
    await execute(
      ctx,
      sql`INSERT INTO reading (collection_id, plant_id, name, hour, unit, value)
          VALUES (${plant.collectionId}, ${plant.id}, ${name}, ${hour}, ${unit}, ${value})
          ON CONFLICT (plant_id, name, hour) DO UPDATE SET value = excluded.value`,
    );
    return { at: hour, value };
  },
);

export const listReadings = operation(
  { access: 'account', input: ReadingsArgs, failure: msg('Failed to load the readings') },
  async (ctx, { plantId, days: asked }: ReadingsArgs): Promise<ReadingSeries[]> => {
    const { id } = await ownedPlants.one(ctx, plantId, 'VIEWER');
    const days = asked ?? USUAL_DAYS;
    const latest = await latestOf(ctx, id);
    const points = await rows<ReadingPoint & { name: string }>(
      ctx,
      sql`SELECT name, date_trunc(${days > READING_LIMITS.hourlyUpToDays ? 'day' : 'hour'}, hour, 'UTC') AS at, avg(value) AS value
          FROM reading WHERE plant_id = ${id} AND name = ANY(${latest.map(({ name }) => name)})
            AND hour > ${later(ctx.now(), -days * DAY_MS)} GROUP BY 1, 2 ORDER BY 2`,
    );
    const pointsOf = groupBy(points, ({ name }) => name);
    return latest.map(({ name, unit, hour: at, value }) => ({
      name,
      unit,
      latest: { at, value },
      points: pointsOf.get(name) ?? [],
    }));
  },
);

export const deleteReadings = operation(
  { access: 'account', writes: true, input: SeriesArgs, failure: msg('Failed to delete the readings') },
  async (ctx, { plantId, name }: SeriesArgs): Promise<number> => {
    const { id } = await ownedPlants.one(ctx, plantId, 'EDITOR');
    return (await ctx.db.delete(Reading, { plantId: id, name })).affected ?? 0;
  },
);
