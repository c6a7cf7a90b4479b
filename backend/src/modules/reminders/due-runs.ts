import { addDays, type Day, daysBetween } from '../../contract/days';
import { forecast, latest } from '../../contract/due-days';
import type { RemindedTask } from './reminded-tasks';

const DAYS_AHEAD = 2 * 366;

/** Evenly spaced days, which one repeating event can stand for. */
export interface Run {
  start: Day;
  everyDays: number;
  count: number;
}

function runsIn(days: readonly Day[]): Run[] {
  const runs: Run[] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.count === 1) run.everyDays = daysBetween(run.start, day);
    if (run && addDays(run.start, run.count * run.everyDays) === day) run.count++;
    else runs.push({ start: day, everyDays: 0, count: 1 });
  }
  return runs;
}

/** Gives the days on which the calendar shows a task, once for all that keep step. An overdue day is a run of its own. */
export function runFinder(today: Day): (task: RemindedTask) => Run[] {
  const known = new Map<string, Run[]>();
  return ({ dueOn, rhythm }) => {
    const { repeat, firstDueOn, everyDays, seasonMonths, seasonEveryDays } = rhythm;
    const key = JSON.stringify([dueOn, repeat, everyDays ?? firstDueOn, seasonMonths, seasonEveryDays]);
    let runs = known.get(key);
    if (!runs) {
      const days = forecast(rhythm, dueOn, today, latest(dueOn, addDays(today, DAYS_AHEAD)));
      runs = dueOn < today ? [...runsIn([dueOn]), ...runsIn(days.slice(1))] : runsIn(days);
      known.set(key, runs);
    }
    return runs;
  };
}
