import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import type { Day } from '../../contract/days';
import type { Rhythm } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { replacedBy } from '../../contract/settling';
import { type AccountContext, todayOf } from '../../platform/context';
import { insertAll, updateAll } from '../../platform/database/bulk';
import { execute, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { readAssignee } from '../collections/member.service';
import { ownedPlants } from '../plants/plant-store';
import { beganFromJournal, ownedSchedules, saveSchedules, snoozesOf } from './schedule-store';
import { Schedule } from './schedule.entity';
import { IdsInput, type IntervalInput, ScheduleCareInput, UpdateTaskInput } from './schedule.inputs';

type Pace = Omit<Rhythm, 'firstDueOn'>;
type Start = Pick<
  Schedule,
  'firstDueOn' | 'countsFrom' | 'startedAt' | 'followsJournal' | 'deferral' | 'earlierDeferral' | 'dueOn'
>;

/** Refuses a rhythm that makes no sense. One that is never due would be searched for ever. */
export function readPace(given: IntervalInput & Pick<ScheduleCareInput, 'repeat'>): Pace {
  const { everyDays = null, seasonEveryDays = null } = given;
  const repeat = given.repeat ?? (everyDays ? 'INTERVAL' : 'ONCE');
  const seasonMonths = (given.seasonMonths ?? []).toSorted((a, b) => a - b);
  if (repeat === 'INTERVAL' && !everyDays) throw invalid('everyDays', msg('Say how many days apart it is'));
  if (repeat !== 'INTERVAL' && (everyDays || seasonMonths.length > 0)) {
    throw invalid('repeat', msg('A yearly or one-off task has no interval or season'));
  }
  if (seasonMonths.length === 12) throw invalid('seasonMonths', msg('Leave at least one month out of the season'));
  if (seasonEveryDays && seasonMonths.length === 0)
    throw invalid('seasonMonths', msg('Choose the months of the season'));
  return { repeat, everyDays, seasonMonths, seasonEveryDays };
}

export function startOn(ctx: AccountContext, firstDueOn: Day): Start {
  return {
    firstDueOn,
    dueOn: firstDueOn,
    countsFrom: todayOf(ctx),
    startedAt: ctx.now(),
    followsJournal: false,
    deferral: {},
    earlierDeferral: {},
  };
}

/** What was done for a schedule that has since been deleted counts for the one that takes its place. */
async function inheritEntries(ctx: AccountContext, schedules: readonly Schedule[]): Promise<void> {
  await execute(
    ctx,
    sql`UPDATE journal_entry AS entry SET schedule_id = task.id FROM care_schedule AS task
        WHERE task.id = ANY(${schedules.map((schedule) => schedule.id)})
          AND entry.plant_id = task.plant_id AND entry.kind = task.kind
          AND entry.schedule_id IS NULL AND entry.was_due_on IS NOT NULL
          AND (task.note IS NULL OR entry.note IS NULL OR entry.note = task.note)`,
  );
}

export const scheduleCare = operation(
  { access: 'account', writes: true, input: ScheduleCareInput, failure: msg('Failed to schedule care') },
  async (ctx, input: ScheduleCareInput): Promise<Schedule[]> => {
    const plants = await ownedPlants.all(ctx, input.plantIds, 'EDITOR');
    const plantIds = plants.map((plant) => plant.id);
    const { kind, note = null } = input;
    const pace = readPace(input);
    const collectionIds = plants.map((plant) => plant.collectionId);
    const assigneeId = input.assigneeId && (await readAssignee(ctx, collectionIds, input.assigneeId));
    const followsJournal = !input.firstDueOn && pace.repeat === 'INTERVAL' && kind !== 'NOTE';
    const added = { kind, note, ...pace, ...startOn(ctx, input.firstDueOn ?? todayOf(ctx)), followsJournal };
    const existing = await ctx.db.findBy(Schedule, { plantId: Any(plantIds), kind });
    const ofPlant = groupBy(existing, (schedule) => schedule.plantId);
    // With no new day, it is only a change of interval, which keeps what was put off.
    const keepsDeferrals = pace.repeat === 'INTERVAL' && !input.firstDueOn;
    const snoozes = keepsDeferrals ? await snoozesOf(ctx, existing) : undefined;

    const schedules = plants.map(({ id: plantId, collectionId }): Schedule => {
      const old = replacedBy(added, ofPlant.get(plantId) ?? []);
      const kept = keepsDeferrals && old && { deferral: old.deferral, earlierDeferral: old.earlierDeferral };
      const assigned = { assigneeId: assigneeId === undefined ? old?.assigneeId : assigneeId };
      return { ...added, ...kept, ...assigned, id: old?.id ?? randomUUID(), collectionId, plantId, isFinished: false };
    });
    await insertAll(ctx, Schedule, schedules, { skipExisting: true });
    if (followsJournal) await inheritEntries(ctx, schedules);
    await saveSchedules(ctx, schedules, snoozes);
    if (followsJournal) {
      for (const schedule of schedules) schedule.firstDueOn = schedule.dueOn;
      await updateAll(ctx, Schedule, schedules);
    }
    return schedules;
  },
);

export const updateTask = operation(
  { access: 'account', writes: true, input: UpdateTaskInput, failure: msg('Failed to update the schedule') },
  async (ctx, id: string, input: UpdateTaskInput): Promise<Schedule> => {
    const schedule = await ownedSchedules.one(ctx, id, 'EDITOR');
    const { firstDueOn, note = schedule.note, assigneeId, ...changes } = input;
    if (assigneeId !== undefined) {
      schedule.assigneeId = assigneeId && (await readAssignee(ctx, [schedule.collectionId], assigneeId));
    }
    const changesRepeat = changes.repeat !== undefined && changes.repeat !== schedule.repeat;
    const pace = readPace(changesRepeat ? changes : { ...schedule, ...changes });
    const start = (firstDueOn || changesRepeat) && startOn(ctx, firstDueOn ?? schedule.dueOn);
    const snoozes = start ? undefined : await snoozesOf(ctx, [schedule]);
    schedule.followsJournal ??= await beganFromJournal(ctx, schedule);
    await saveSchedules(ctx, [Object.assign(schedule, pace, start, { note })], snoozes);
    return schedule;
  },
);

/** The journal keeps what was done for them. */
export const deleteTasks = operation(
  { access: 'account', writes: true, input: IdsInput, failure: msg('Failed to delete the schedule') },
  async (ctx, input: IdsInput): Promise<string[]> => {
    const ids = (await ownedSchedules.all(ctx, input.ids, 'EDITOR')).map((each) => each.id);
    await moveToBin(ctx, Schedule, ids);
    return ids;
  },
);
