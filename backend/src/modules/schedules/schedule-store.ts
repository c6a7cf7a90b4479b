import { TENDED_STATUSES } from '../../contract/care';
import type { Day } from '../../contract/days';
import { dueAfter, latest } from '../../contract/due-days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { bearsOn, type Care, settledThrough } from '../../contract/settling';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import type { Ordering } from '../../platform/long-lists';
import { pastTheirProblem } from '../problems/problem-store';
import { Schedule } from './schedule.entity';

export const ownedSchedules = ownedRecords(Schedule, msg('Task not found'));

/** The condition for schedules that ask for something. */
export const IS_OPEN = sql`NOT is_finished AND plant_status = ANY(${[...TENDED_STATUSES]})`;

/** The condition for the schedules of the plants in the locations that a subquery gives. */
export const standsIn = (locationIds: Sql): Sql =>
  sql`plant_id IN (SELECT id FROM plant WHERE location_id = ANY(ARRAY(${locationIds})))`;

export const TASK_ORDER: Ordering = [
  ['due_on', 'ASC'],
  ['plant_name', 'ASC'],
  ['id', 'ASC'],
];

/** What a schedule needs to know of a journal entry. */
interface Logged extends Pick<Care, 'kind' | 'date'> {
  plantId: string;
  scheduleId: string | null;
  wasDueOn: Day | null;
}

/** An entry whose task has been deleted still names one, which is none of those that are left. */
export const careOf = ({ kind, date, scheduleId, wasDueOn }: Logged): Care => ({
  kind,
  date,
  taskIds: wasDueOn === null ? [] : [scheduleId ?? 'deleted'],
});

/** An interval that was set up as overdue is overdue, whatever was done before its first day. */
function isOverruled({ date, wasDueOn }: Logged, { repeat, firstDueOn, countsFrom }: Schedule): boolean {
  return repeat === 'INTERVAL' && wasDueOn === null && date < firstDueOn && firstDueOn < countsFrom;
}

/** Each schedule, with the last day that the journal or a skip has dealt with. */
async function withLastSettled(ctx: Context, schedules: readonly Schedule[]): Promise<Array<[Schedule, Day | null]>> {
  if (schedules.length === 0) return [];
  const fields = ['id', 'plantId', 'kind', 'startedAt', 'followsJournal'];
  const found = await rows<Logged & { id: string }>(
    ctx,
    sql`SELECT task.id, task.kind, schedule_id, max(date) AS date, max(was_due_on) AS was_due_on
        FROM jsonb_to_recordset(${JSON.stringify(schedules, fields)}::jsonb)
          AS task (id uuid, "plantId" uuid, kind text, "startedAt" timestamptz, "followsJournal" boolean)
        JOIN journal_entry AS entry ON entry.plant_id = task."plantId" AND entry.kind = task.kind
        WHERE ("followsJournal" OR created_at >= "startedAt") AND (schedule_id = task.id OR was_due_on IS NULL)
        GROUP BY task.id, task.kind, schedule_id`,
  );
  const newest = groupBy(found, (entry) => entry.id);
  return schedules.map((schedule) => {
    const days = (newest.get(schedule.id) ?? [])
      .filter((entry) => bearsOn(careOf(entry), schedule) && !isOverruled(entry, schedule))
      .map((entry) => settledThrough(schedule, entry.date, entry.wasDueOn));
    return [schedule, days.reduce((last, day) => latest(day, last), schedule.deferral.skippedThrough ?? null)];
  });
}

/** Care from before a schedule began can put its first time off, but never makes it overdue from the start. */
function dueUnlessSnoozed(schedule: Schedule, settled: Day | null): Day | null {
  const { repeat, countsFrom, followsJournal, firstDueOn } = schedule;
  if (repeat !== 'INTERVAL' || (settled !== null && settled >= countsFrom)) return dueAfter(schedule, settled);
  return dueAfter(schedule, settled, followsJournal ? countsFrom : firstDueOn);
}

/** The day that it is put off to, if its snooze still holds. */
function snoozedUntil({ deferral: { snooze } }: Schedule, due: Day | null, settled: Day | null): Day | undefined {
  if (!snooze) return undefined;
  const holds = snooze.lastDone === undefined ? snooze.from === due : (settled ?? '') <= (snooze.lastDone ?? '');
  return holds ? snooze.until : undefined;
}

/** The day that each schedule is put off to, by its id. */
export type Snoozes = Map<string, Day | undefined>;

export async function snoozesOf(ctx: Context, schedules: readonly Schedule[]): Promise<Snoozes> {
  const snoozed = schedules.filter((schedule) => schedule.deferral.snooze);
  const found = await withLastSettled(ctx, snoozed);
  return new Map(
    found.map(([schedule, settled]) => [
      schedule.id,
      snoozedUntil(schedule, dueUnlessSnoozed(schedule, settled), settled),
    ]),
  );
}

/**
 * The one way that schedules change: works out each due day afresh from the rhythm and the journal, and stores it.
 * Nothing is ever counted onwards from the last due day, so deleting or re-dating an entry needs no undoing.
 * `snoozes` take hold from wherever each schedule then stands.
 */
export async function saveSchedules(ctx: Context, schedules: readonly Schedule[], snoozes?: Snoozes): Promise<void> {
  const cured = await pastTheirProblem(
    ctx,
    schedules.flatMap(({ affectedPlantId }) => affectedPlantId ?? []),
  );
  for (const [schedule, settled] of await withLastSettled(ctx, schedules)) {
    const due = cured.has(schedule.affectedPlantId ?? '') ? null : dueUnlessSnoozed(schedule, settled);
    const until = snoozes?.get(schedule.id);
    if (due && until) {
      const snooze = { from: due, until, ...(schedule.repeat === 'INTERVAL' && { lastDone: settled }) };
      schedule.deferral = { ...schedule.deferral, snooze };
    }
    schedule.isFinished = due === null;
    schedule.dueOn = due ? latest(due, snoozedUntil(schedule, due, settled)) : schedule.firstDueOn;
  }
  await updateAll(ctx, Schedule, schedules);
}

/** For a schedule that did not record `followsJournal`: whether its first day is the one that the journal gives. */
export async function beganFromJournal(ctx: Context, schedule: Schedule): Promise<boolean> {
  if (schedule.repeat !== 'INTERVAL' || schedule.kind === 'NOTE') return false;
  const following = { ...schedule, followsJournal: true, deferral: {} };
  const [, settled] = sole(await withLastSettled(ctx, [following]));
  return dueUnlessSnoozed(following, settled) === schedule.firstDueOn;
}

/** Moves the tasks that these entries bear on, after they were written, changed or deleted. */
export async function followJournal(ctx: Context, entries: readonly Logged[]): Promise<void> {
  const schedules = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule
        WHERE plant_id = ANY(${entries.map((entry) => entry.plantId)})
          AND kind = ANY(${[...new Set(entries.map((entry) => entry.kind))]})
        ORDER BY id FOR NO KEY UPDATE`,
  );
  const ofPlant = groupBy(entries, (entry) => entry.plantId);
  await saveSchedules(
    ctx,
    schedules.filter((schedule) => ofPlant.get(schedule.plantId)?.some((entry) => bearsOn(careOf(entry), schedule))),
  );
}
