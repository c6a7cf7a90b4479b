import { TENDED_STATUSES } from '../../contract/care';
import type { Day } from '../../contract/days';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { rows, sql } from '../../platform/database/sql';
import type { Ordering } from '../../platform/long-lists';
import type { JournalEntry } from '../journal/journal-entry.entity';
import { dueAfter, latest } from './due-days';
import { Schedule } from './schedule.entity';

export const ownedSchedules = ownedRecords(Schedule, 'Task');

/** The condition for schedules that ask for something. */
export const IS_OPEN = sql`NOT is_finished AND plant_status = ANY(${[...TENDED_STATUSES]})`;

export const TASK_ORDER: Ordering = [
  ['due_on', 'ASC'],
  ['plant_name', 'ASC'],
  ['id', 'ASC'],
];

/** Any entry of its kind settles a schedule, but a reminder is settled only by an entry that was logged for it. */
async function lastSettled(ctx: Context, schedules: readonly Schedule[]): Promise<Map<string, Day>> {
  const fields = ['id', 'plantId', 'kind', 'repeat', 'countsFrom', 'startedAt'];
  const found = await rows<{ id: string; day: Day }>(
    ctx,
    sql`SELECT task.id, max(greatest(entry.date,
          CASE WHEN entry.schedule_id = task.id AND task.repeat <> 'INTERVAL' THEN entry.was_due_on END)) AS day
        FROM jsonb_to_recordset(${JSON.stringify(schedules, fields)}::jsonb)
          AS task (id uuid, "plantId" uuid, kind text, repeat text, "countsFrom" date, "startedAt" timestamptz)
        JOIN journal_entry AS entry ON entry.plant_id = task."plantId" AND entry.kind = task.kind
        WHERE entry.created_at >= task."startedAt"
          AND (entry.schedule_id = task.id OR (task.kind <> 'NOTE' AND entry.date >= task."countsFrom"))
        GROUP BY task.id`,
  );
  return new Map(found.map(({ id, day }) => [id, day]));
}

/**
 * The one way that schedules change: works out each due day afresh from the rhythm and the journal, and stores it.
 * Nothing is ever counted onwards from the last due day, so deleting or re-dating an entry needs no undoing.
 */
export async function saveSchedules(ctx: Context, schedules: readonly Schedule[]): Promise<void> {
  if (schedules.length === 0) return;
  const settled = await lastSettled(ctx, schedules);
  for (const schedule of schedules) {
    const { skippedThrough, snooze } = schedule.deferral;
    const done = settled.get(schedule.id);
    const due = dueAfter(schedule, done ? latest(done, skippedThrough) : (skippedThrough ?? null));
    schedule.isFinished = due === null;
    schedule.dueOn = snooze?.from === due ? snooze.until : (due ?? schedule.firstDueOn);
  }
  await updateAll(ctx, Schedule, schedules);
}

/** Moves the tasks that these entries bear on, after they were written, changed or deleted. */
export async function followJournal(
  ctx: Context,
  entries: ReadonlyArray<Pick<JournalEntry, 'plantId' | 'kind'>>,
): Promise<void> {
  const schedules = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule
        WHERE plant_id = ANY(${entries.map((entry) => entry.plantId)})
          AND kind = ANY(${[...new Set(entries.map((entry) => entry.kind))]})
        ORDER BY id FOR NO KEY UPDATE`,
  );
  await saveSchedules(ctx, schedules);
}
