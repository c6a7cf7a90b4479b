import { addDays, type Day } from '../../contract/days';
import { whereId } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { allOf, rows, sql } from '../../platform/database/sql';
import { readInput } from '../../platform/input';
import { groupBy } from '../../platform/lists';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { fetchPage, type Page } from '../../platform/paging';
import { locationAndInside } from '../locations/location.service';
import { latest } from './due-days';
import { openTasks, ownedSchedules, saveSchedules, TASK_ORDER } from './schedule-store';
import type { Deferral, Schedule } from './schedule.entity';
import { IdsInput, SnoozeInput, TaskListArgs } from './schedule.inputs';

export const listTasks = operation(
  { access: 'VIEWER', failure: 'Failed to fetch tasks' },
  (ctx, args: unknown): Promise<Page<Schedule>> => {
    const { dueBy, locationId } = readInput(TaskListArgs, args);
    const from = openTasks(
      allOf([
        sql`task.collection_id = ${ctx.collectionId}`,
        dueBy && sql`task.due_on <= ${dueBy}`,
        whereId(locationId, (id) => sql`plant.location_id IN (${locationAndInside(id)})`),
      ]),
    );
    return fetchPage(ctx, { select: sql`task.*`, from, orderBy: TASK_ORDER }, args);
  },
);

export const loadTasksOfPlant = loader(async (ctx, plantIds) => {
  const from = openTasks(sql`task.plant_id = ANY(${plantIds})`);
  return groupBy(await rows<Schedule>(ctx, sql`SELECT task.* ${from} ORDER BY ${TASK_ORDER}`), (task) => task.plantId);
});

async function defer(
  ctx: AccountContext,
  given: unknown,
  deferralOf: (schedule: Schedule, dueOrToday: Day) => Deferral,
): Promise<Schedule[]> {
  const schedules = await ownedSchedules.all(ctx, readInput(IdsInput, given).ids, 'EDITOR');
  const today = todayOf(ctx);
  for (const schedule of schedules) {
    const deferral = deferralOf(schedule, latest(today, schedule.dueOn));
    Object.assign(schedule, { deferral, earlierDeferral: schedule.deferral });
  }
  await saveSchedules(ctx, schedules);
  return schedules;
}

const DEFERRING = { access: 'account', writes: true, failure: 'Failed to change the task' } as const;

export const snoozeTasks = operation(DEFERRING, (ctx, given: unknown): Promise<Schedule[]> => {
  const days = readInput(SnoozeInput, given).days ?? 1;
  return defer(ctx, given, ({ deferral, dueOn }, dueOrToday) => {
    const from = deferral.snooze?.until === dueOn ? deferral.snooze.from : dueOn;
    return { ...deferral, snooze: { from, until: addDays(dueOrToday, days) } };
  });
});

export const skipTasks = operation(DEFERRING, (ctx, given: unknown): Promise<Schedule[]> =>
  defer(ctx, given, (_, dueOrToday) => ({ skippedThrough: dueOrToday })),
);

/** Takes back the last snooze or skip. Sent twice, it does no more. */
export const restoreTasks = operation(DEFERRING, async (ctx, given: unknown): Promise<Schedule[]> => {
  const schedules = await ownedSchedules.all(ctx, readInput(IdsInput, given).ids, 'EDITOR');
  for (const schedule of schedules) schedule.deferral = schedule.earlierDeferral;
  await saveSchedules(ctx, schedules);
  return schedules;
});
