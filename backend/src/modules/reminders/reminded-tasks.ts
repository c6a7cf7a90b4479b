import { CARE_WORDS } from '../../contract/care';
import { type Day, dayIn, hourIn } from '../../contract/days';
import { msg, type Say } from '../../contract/message';
import type { Context, Viewer } from '../../platform/context';
import { allOf, rows, sql } from '../../platform/database/sql';
import { orderBy } from '../../platform/long-lists';
import { viewerOf } from '../accounts/viewer';
import { loadLocationPath } from '../locations/location-tree';
import { isTaskOf } from '../schedules/assignees';
import { fallsTo, type GatheredTask, gatherTasks } from '../schedules/garden-tasks';
import { IS_OPEN, TASK_ORDER } from '../schedules/schedule-store';
import type { Schedule } from '../schedules/schedule.entity';
import type { Reminders } from './reminders.entity';

/** A plant's task or the garden's, as every kind of reminder needs it. */
export interface RemindedTask extends Pick<GatheredTask, 'id' | 'title' | 'note' | 'dueOn' | 'rhythm' | 'path'> {
  /** Such as `Greenhouse › Bench 2`. */
  place: string | null;
}

type Whose = Pick<Reminders, 'collectionId' | 'userId' | 'onlyMine'>;
type Unplaced = Omit<RemindedTask, 'place'> & Pick<GatheredTask, 'locationId'>;

/** The person to remind, unless they have been disabled or have left the collection. */
export async function memberFor(ctx: Context, { userId, collectionId }: Reminders): Promise<Viewer | undefined> {
  const viewer = await viewerOf(ctx, userId);
  return viewer?.roles.has(collectionId) ? viewer : undefined;
}

async function plantTasks(ctx: Context, { collectionId, userId, onlyMine }: Whose, dueBy?: Day): Promise<Unplaced[]> {
  const where = allOf([
    sql`collection_id = ${collectionId}`,
    IS_OPEN,
    dueBy && sql`due_on <= ${dueBy}`,
    onlyMine && isTaskOf(collectionId, userId),
  ]);
  const schedules = await rows<Required<Schedule> & Pick<Unplaced, 'locationId'>>(
    ctx,
    sql`SELECT *, (SELECT location_id FROM plant WHERE id = plant_id)
        FROM care_schedule WHERE ${where} ORDER BY ${orderBy(TASK_ORDER)}`,
  );
  return schedules.map((schedule) => {
    const { id, kind, note, dueOn, plantId, plantName, locationId } = schedule;
    const task = kind === 'NOTE' && note ? note : CARE_WORDS[kind].todo;
    const title = msg('{task}: {plantName}', { task, plantName });
    return { id, title, note, dueOn, locationId, rhythm: schedule, path: `/plants/${plantId}` };
  });
}

/** Every open task, or those due by a day, longest overdue first. */
export async function remindedTasks(ctx: Context, whose: Whose, dueBy?: Day): Promise<RemindedTask[]> {
  const gardenTasks = await gatherTasks(ctx, whose.collectionId, dueBy);
  const tasks: Unplaced[] = [
    ...gardenTasks.filter((task) => !whose.onlyMine || fallsTo(task, whose.userId)),
    ...(await plantTasks(ctx, whose, dueBy)),
  ];
  return Promise.all(
    tasks
      .sort((a, b) => Number(a.dueOn > b.dueOn) - Number(a.dueOn < b.dueOn))
      .map(async (task) => ({ ...task, place: (await loadLocationPath(ctx, task.locationId)) ?? null })),
  );
}

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export const titleOf = (say: Say, { title }: RemindedTask): string => oneLine(say(title));

/** The day's reminder is owed from its hour on, however long ago that was, until it has been sent. */
export const isOwed = (timeZone: string, hour: number, sentOn: Day | null, now: Date): boolean =>
  (sentOn ?? '') < dayIn(timeZone, now) && hourIn(timeZone, now) >= hour;

export const headlineOf = (say: Say, { length: count }: readonly RemindedTask[]): string =>
  say(msg('Sprigbook: {count, plural, one {# task} other {# tasks}} for today', { count }));
