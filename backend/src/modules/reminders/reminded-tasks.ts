import { CARE_WORDS } from '../../contract/care';
import type { Day } from '../../contract/days';
import { msg, type Say } from '../../contract/message';
import type { Context, Viewer } from '../../platform/context';
import { allOf, rows, sql } from '../../platform/database/sql';
import { orderBy } from '../../platform/long-lists';
import { viewerOf } from '../accounts/viewer';
import { loadLocationPath } from '../locations/location-tree';
import { isTaskOf } from '../schedules/assignees';
import { IS_OPEN, TASK_ORDER } from '../schedules/schedule-store';
import type { Schedule } from '../schedules/schedule.entity';
import type { Reminders } from './reminders.entity';

export interface RemindedTask extends Schedule {
  plantName: string;
  /** Such as `Greenhouse › Bench 2`. */
  place: string | null;
}

/** The person to remind, unless they have been disabled or have left the collection. */
export async function memberFor(ctx: Context, { userId, collectionId }: Reminders): Promise<Viewer | undefined> {
  const viewer = await viewerOf(ctx, userId);
  return viewer?.roles.has(collectionId) ? viewer : undefined;
}

export async function remindedTasks(
  ctx: Context,
  { collectionId, userId, onlyMine }: Reminders,
  dueBy?: Day,
): Promise<RemindedTask[]> {
  const where = allOf([
    sql`collection_id = ${collectionId}`,
    IS_OPEN,
    dueBy && sql`due_on <= ${dueBy}`,
    onlyMine && isTaskOf(collectionId, userId),
  ]);
  const tasks = await rows<Omit<RemindedTask, 'place'> & { locationId: string | null }>(
    ctx,
    sql`SELECT *, (SELECT location_id FROM plant WHERE id = plant_id)
        FROM care_schedule WHERE ${where} ORDER BY ${orderBy(TASK_ORDER)}`,
  );
  return Promise.all(
    tasks.map(async (task) => ({ ...task, place: (await loadLocationPath(ctx, task.locationId)) ?? null })),
  );
}

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function titleOf(say: Say, { kind, note, plantName }: RemindedTask): string {
  const task = kind === 'NOTE' && note ? note : CARE_WORDS[kind].todo;
  return oneLine(say(msg('{task}: {plantName}', { task, plantName })));
}
