import { addDays } from '../../contract/days';
import { latest } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { dayMeant, settledThrough } from '../../contract/settling';
import { whereId } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { allOf, rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { fetchLongPage, orderBy } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import { locationAndInside } from '../locations/location-tree';
import { isTaskOf } from './assignees';
import { sizeOf, tasksInStep } from './rhythms';
import { IS_OPEN, ownedSchedules, saveSchedules, snoozesOf, standsIn, TASK_ORDER } from './schedule-store';
import { Schedule } from './schedule.entity';
import { IdsInput, SnoozeInput, TaskListArgs } from './schedule.inputs';

export const listTasks = operation(
  { access: 'VIEWER', input: TaskListArgs, failure: msg('Failed to fetch tasks') },
  (ctx, args: TaskListArgs): Promise<Page<Schedule>> => {
    const { dueBy, locationId, mine } = args;
    const where = allOf([
      sql`collection_id = ${ctx.collectionId} AND ${IS_OPEN}`,
      dueBy && sql`due_on <= ${dueBy}`,
      whereId(locationId, (id) => standsIn(locationAndInside(id))),
      mine && isTaskOf(ctx.collectionId, ctx.viewer.userId),
    ]);
    const countAll =
      locationId || mine ? undefined : async (): Promise<number> => sizeOf(await tasksInStep(ctx, dueBy));
    return fetchLongPage(ctx, Schedule, { where, ordering: TASK_ORDER, countAll }, args);
  },
);

export const loadTasksOfPlant = loader(async (ctx, plantIds) => {
  const tasks = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule WHERE plant_id = ANY(${plantIds}) AND ${IS_OPEN} ORDER BY ${orderBy(TASK_ORDER)}`,
  );
  return groupBy(tasks, (task) => task.plantId);
});

/** The tasks to put off, each ready for Undo. */
async function toDefer(ctx: AccountContext, ids: string[]): Promise<Schedule[]> {
  const schedules = await ownedSchedules.all(ctx, ids, 'CARER');
  for (const schedule of schedules) schedule.earlierDeferral = schedule.deferral;
  return schedules;
}

const DEFERRING = { access: 'account', writes: true, failure: FAILED.changeTask } as const;

export const snoozeTasks = operation(
  { ...DEFERRING, input: SnoozeInput },
  async (ctx, { ids, days, from }: SnoozeInput): Promise<Schedule[]> => {
    const schedules = await toDefer(ctx, ids);
    const today = todayOf(ctx);
    const snoozes = await snoozesOf(ctx, schedules);
    for (const { id, dueOn } of schedules) {
      snoozes.set(id, latest(addDays(from ?? latest(today, dueOn), days ?? 1), snoozes.get(id)));
    }
    await saveSchedules(ctx, schedules, snoozes);
    return schedules;
  },
);

/** As if it were done today, so skipping what someone has just done or skipped moves it no further. */
export const skipTasks = operation(
  { ...DEFERRING, input: IdsInput },
  async (ctx, { ids }: IdsInput): Promise<Schedule[]> => {
    const schedules = await toDefer(ctx, ids);
    const today = todayOf(ctx);
    for (const schedule of schedules) {
      const through = settledThrough(schedule, today, dayMeant(schedule, today));
      schedule.deferral = { skippedThrough: latest(through, schedule.deferral.skippedThrough) };
    }
    await saveSchedules(ctx, schedules);
    return schedules;
  },
);

/** Takes back the last snooze or skip. Sent twice, it does no more. */
export const restoreTasks = operation(
  { ...DEFERRING, input: IdsInput },
  async (ctx, input: IdsInput): Promise<Schedule[]> => {
    const schedules = await ownedSchedules.all(ctx, input.ids, 'CARER');
    for (const schedule of schedules) schedule.deferral = schedule.earlierDeferral;
    await saveSchedules(ctx, schedules);
    return schedules;
  },
);
