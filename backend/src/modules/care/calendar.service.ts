import { CARE_KINDS, type CareKind } from '../../contract/care';
import { addDays, type Day, daysBetween } from '../../contract/days';
import { type CollectionContext, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { groupBy } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { type Page, readWindow } from '../../platform/paging';
import type { CareCount, CareDay } from './care.types';
import { forecast } from './due-days';
import { openTasks, TASK_ORDER } from './schedule-store';
import type { Schedule } from './schedule.entity';
import { CalendarArgs, ForecastArgs } from './schedule.inputs';

const MAX_SPAN_DAYS = 62;
const HORIZON_DAYS = 5 * 366;

/** The tasks that fall on each day from `from` to `to`. */
async function tasksByDay(ctx: CollectionContext, from: Day, to: Day, field: string): Promise<Map<Day, Schedule[]>> {
  const today = todayOf(ctx);
  if (daysBetween(today, to) > HORIZON_DAYS) throw invalid(field, 'The calendar looks at most five years ahead');
  const open = openTasks(sql`task.collection_id = ${ctx.collectionId} AND task.due_on <= ${to}`);
  const tasks = await rows<Schedule>(ctx, sql`SELECT task.* ${open} ORDER BY ${TASK_ORDER}`);

  // Plants scheduled together keep step, so a few forecasts serve thousands of tasks.
  const inStep = groupBy(tasks, ({ repeat, dueOn, everyDays, seasonEveryDays, seasonMonths, firstDueOn }) =>
    [dueOn, everyDays, seasonEveryDays, repeat === 'INTERVAL' ? seasonMonths : repeat + firstDueOn].join(' '),
  );
  const byDay = new Map<Day, Schedule[]>();
  for (const group of inStep.values()) {
    const days = group[0] ? forecast(group[0], group[0].dueOn, today, to) : [];
    for (const day of days.filter((each) => each >= from)) byDay.set(day, (byDay.get(day) ?? []).concat(group));
  }
  return byDay;
}

const countKinds = (countOf: (kind: CareKind) => number | undefined): CareCount[] =>
  CARE_KINDS.map((kind) => ({ kind, count: countOf(kind) ?? 0 })).filter(({ count }) => count > 0);

export const getCalendar = operation({ access: 'VIEWER' }, async (ctx, args: unknown): Promise<CareDay[]> => {
  const { from, to } = readInput(CalendarArgs, args);
  const span = daysBetween(from, to);
  if (span < 0 || span > MAX_SPAN_DAYS) {
    throw invalid('to', `The last day must be 0 to ${MAX_SPAN_DAYS} days after the first`);
  }
  const due = await tasksByDay(ctx, from, to, 'to');
  const done = await rows<CareCount & { date: Day }>(
    ctx,
    sql`SELECT date, kind, count(*)::int FROM journal_entry
        WHERE collection_id = ${ctx.collectionId} AND date BETWEEN ${from} AND ${to} GROUP BY date, kind`,
  );
  return Array.from({ length: span + 1 }, (_, index) => addDays(from, index)).map((date) => ({
    date,
    due: countKinds((kind) => due.get(date)?.filter((task) => task.kind === kind).length),
    done: countKinds((kind) => done.find((each) => each.date === date && each.kind === kind)?.count),
  }));
});

export const listForecastTasks = operation(
  { access: 'VIEWER' },
  async (ctx, args: unknown): Promise<Page<Schedule>> => {
    const { on } = readInput(ForecastArgs, args);
    const { limit, offset } = readWindow(args);
    const tasks = (await tasksByDay(ctx, on, on, 'on')).get(on) ?? [];
    return { items: tasks.slice(offset, offset + limit), limit, offset, countAll: () => Promise.resolve(tasks.length) };
  },
);
