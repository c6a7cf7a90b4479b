import { CARE_KINDS, type CareKind } from '../../contract/care';
import { addDays, type Day, daysBetween } from '../../contract/days';
import { forecast } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { type CollectionContext, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import { fetchLongPage } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import type { CareCount, CareDay } from './calendar.types';
import { daysOf, gatherTasks } from './garden-tasks';
import { inGroups, type InStep, sizeOf, tasksInStep } from './rhythms';
import { IS_OPEN, TASK_ORDER } from './schedule-store';
import { Schedule } from './schedule.entity';
import { CalendarArgs, ForecastArgs } from './schedule.inputs';

const MAX_SPAN_DAYS = 62;
const HORIZON_DAYS = 5 * 366;

export function refuseFarAhead(ctx: CollectionContext, day: Day, field: string): void {
  if (daysBetween(todayOf(ctx), day) > HORIZON_DAYS)
    throw invalid(field, msg('The calendar looks at most five years ahead'));
}

/** The tasks that fall on each day from `from` to `to`. */
async function tasksByDay(ctx: CollectionContext, from: Day, to: Day, field: string): Promise<Map<Day, InStep[]>> {
  const today = todayOf(ctx);
  refuseFarAhead(ctx, to, field);
  const byDay = new Map<Day, InStep[]>();
  for (const group of await tasksInStep(ctx, to)) {
    for (const day of forecast(group, group.dueOn, today, to)) {
      if (day >= from) byDay.set(day, [...(byDay.get(day) ?? []), group]);
    }
  }
  return byDay;
}

const countKinds = (countOf: (kind: CareKind) => number | undefined): CareCount[] =>
  CARE_KINDS.map((kind) => ({ kind, count: countOf(kind) ?? 0 })).filter(({ count }) => count > 0);

export const getCalendar = operation(
  { access: 'VIEWER', input: CalendarArgs },
  async (ctx, { from, to }: CalendarArgs): Promise<CareDay[]> => {
    const span = daysBetween(from, to);
    if (span < 0 || span > MAX_SPAN_DAYS) {
      throw invalid('to', msg('The last day must be 0 to {most} days after the first', { most: MAX_SPAN_DAYS }));
    }
    const due = await tasksByDay(ctx, from, to, 'to');
    const today = todayOf(ctx);
    const gardenTasks = new Map<Day, number>();
    await paced(await gatherTasks(ctx, ctx.collectionId, to), (task) => {
      for (const day of daysOf(task, today, to)) gardenTasks.set(day, (gardenTasks.get(day) ?? 0) + 1);
    });
    const done = await rows<CareCount & { date: Day }>(
      ctx,
      sql`SELECT date, kind, count(*)::int FROM journal_entry
        WHERE collection_id = ${ctx.collectionId} AND date BETWEEN ${from} AND ${to} GROUP BY date, kind`,
    );
    return Array.from({ length: span + 1 }, (_, index) => addDays(from, index)).map((date) => ({
      date,
      due: countKinds((kind) => sizeOf(due.get(date)?.filter((group) => group.kind === kind) ?? [])),
      gardenTasks: gardenTasks.get(date) ?? 0,
      done: countKinds((kind) => done.find((each) => each.date === date && each.kind === kind)?.count),
    }));
  },
);

export const listForecastTasks = operation(
  { access: 'VIEWER', input: ForecastArgs },
  async (ctx, args: ForecastArgs): Promise<Page<Schedule>> => {
    const { on } = args;
    const groups = (await tasksByDay(ctx, on, on, 'on')).get(on) ?? [];
    const where = sql`collection_id = ${ctx.collectionId} AND ${IS_OPEN} AND ${inGroups(groups)}`;
    const countAll = (): Promise<number> => Promise.resolve(sizeOf(groups));
    return fetchLongPage(ctx, Schedule, { where, ordering: TASK_ORDER, countAll }, args);
  },
);
