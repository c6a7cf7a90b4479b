import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import type { CareKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import { type AccountContext, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { ownedPlants } from '../plants/plant-store';
import { dueAfter, latest, type Rhythm } from './due-days';
import { ownedSchedules, saveSchedules } from './schedule-store';
import { Schedule } from './schedule.entity';
import { IdsInput, ScheduleCareInput, UpdateTaskInput } from './schedule.inputs';

type Pace = Omit<Rhythm, 'firstDueOn'>;
type Start = Pick<Schedule, 'firstDueOn' | 'countsFrom' | 'startedAt' | 'deferral' | 'earlierDeferral' | 'dueOn'>;

/** Refuses a rhythm that makes no sense. One that is never due would be searched for ever. */
export function readPace(given: UpdateTaskInput | ScheduleCareInput): Pace {
  const { everyDays = null, seasonEveryDays = null } = given;
  const repeat = given.repeat ?? (everyDays ? 'INTERVAL' : 'ONCE');
  const seasonMonths = (given.seasonMonths ?? []).toSorted((a, b) => a - b);
  if (repeat === 'INTERVAL' && !everyDays) throw invalid('everyDays', 'Say how many days apart it is');
  if (repeat !== 'INTERVAL' && (everyDays || seasonMonths.length > 0)) {
    throw invalid('repeat', 'A yearly or one-off task has no interval or season');
  }
  if (seasonMonths.length === 12) throw invalid('seasonMonths', 'Leave at least one month out of the season');
  if (seasonEveryDays && seasonMonths.length === 0) throw invalid('seasonMonths', 'Choose the months of the season');
  return { repeat, everyDays, seasonMonths, seasonEveryDays };
}

function starter(ctx: AccountContext): (firstDueOn: Day) => Start {
  const [today, startedAt] = [todayOf(ctx), ctx.now()];
  return (firstDueOn) => ({
    firstDueOn,
    dueOn: firstDueOn,
    countsFrom: firstDueOn < today ? firstDueOn : today,
    startedAt,
    deferral: {},
    earlierDeferral: {},
  });
}

async function lastLogged(ctx: AccountContext, plantIds: string[], kind: CareKind): Promise<Map<string, Day>> {
  const found = await rows<{ plantId: string; day: Day }>(
    ctx,
    sql`SELECT plant_id, max(date) AS day FROM journal_entry
        WHERE plant_id = ANY(${plantIds}) AND kind = ${kind} GROUP BY plant_id`,
  );
  return new Map(found.map(({ plantId, day }) => [plantId, day]));
}

/** Two schedules with one key would ask for the same thing twice. */
function keyOf({ plantId, kind, repeat, firstDueOn, note }: Schedule): string {
  return JSON.stringify([plantId, repeat === 'INTERVAL' ? kind === 'NOTE' && note : [repeat, firstDueOn, note]]);
}

export const scheduleCare = operation(
  { access: 'account', writes: true, failure: 'Failed to schedule care' },
  async (ctx, given: unknown): Promise<Schedule[]> => {
    const input = readInput(ScheduleCareInput, given);
    const plants = await ownedPlants.all(ctx, input.plantIds, 'EDITOR');
    const plantIds = plants.map((plant) => plant.id);
    const { kind, note = null } = input;
    const pace = readPace(input);
    const today = todayOf(ctx);
    const startOn = starter(ctx);
    const followsJournal = !input.firstDueOn && pace.repeat === 'INTERVAL' && kind !== 'NOTE';
    const lastDone = followsJournal ? await lastLogged(ctx, plantIds, kind) : undefined;
    const existing = await ctx.db.findBy(Schedule, { plantId: Any(plantIds), kind });
    const existingIds = new Map(existing.map((schedule) => [keyOf(schedule), schedule.id]));

    const schedules = plants.map(({ id: plantId, collectionId }): Schedule => {
      const usualStart = latest(today, dueAfter({ ...pace, firstDueOn: today }, lastDone?.get(plantId) ?? null));
      const start = startOn(input.firstDueOn ?? usualStart);
      const schedule = { id: randomUUID(), collectionId, plantId, kind, note, ...pace, ...start, isFinished: false };
      return { ...schedule, id: existingIds.get(keyOf(schedule)) ?? schedule.id };
    });
    await insertAll(ctx, Schedule, schedules, { skipExisting: true });
    await saveSchedules(ctx, schedules);
    return schedules;
  },
);

export const updateTask = operation(
  { access: 'account', writes: true, failure: 'Failed to update the schedule' },
  async (ctx, id: string, given: unknown): Promise<Schedule> => {
    const schedule = await ownedSchedules.one(ctx, id, 'EDITOR');
    const { firstDueOn, note = schedule.note, ...changes } = readInput(UpdateTaskInput, given);
    const changesRepeat = changes.repeat !== undefined && changes.repeat !== schedule.repeat;
    const pace = readPace(changesRepeat ? changes : { ...schedule, ...changes });
    const start = (firstDueOn || changesRepeat) && starter(ctx)(firstDueOn ?? schedule.dueOn);
    await saveSchedules(ctx, [Object.assign(schedule, pace, start, { note })]);
    return schedule;
  },
);

/** The journal keeps what was done for them. */
export const deleteTasks = operation(
  { access: 'account', writes: true, failure: 'Failed to delete the schedule' },
  async (ctx, given: unknown): Promise<string[]> => {
    const ids = (await ownedSchedules.all(ctx, readInput(IdsInput, given).ids, 'EDITOR')).map((each) => each.id);
    await ctx.db.delete(Schedule, { id: Any(ids) });
    return ids;
  },
);
