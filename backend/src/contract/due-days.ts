import { addDays, type Day, daysBetween } from './days';

export type Repeat = 'INTERVAL' | 'YEARLY' | 'ONCE';

export interface Rhythm {
  repeat: Repeat;
  firstDueOn: Day;
  everyDays: number | null;
  /** From 1 to 12, and never all twelve. */
  seasonMonths: number[];
  /** Null pauses it in those months. */
  seasonEveryDays: number | null;
}

const yearOf = (day: Day): number => Number(day.slice(0, 4));
const monthOf = (day: Day): number => Number(day.slice(5, 7));
const startOfNextMonth = (day: Day): Day => `${addDays(`${day.slice(0, 7)}-28`, 4).slice(0, 7)}-01`;

export const latest = (a: Day, b: Day | null | undefined): Day => (b && b > a ? b : a);

/** The first day, from `start` on, that is not paused and by which that day's own interval has passed. */
function firstRipeDay(rhythm: Rhythm, start: Day, lastDone: Day | null): Day {
  for (let day = start; ; day = startOfNextMonth(day)) {
    const interval = rhythm.seasonMonths.includes(monthOf(day)) ? rhythm.seasonEveryDays : rhythm.everyDays;
    if (interval === null) continue;
    const ripe = latest(day, lastDone && addDays(lastDone, interval));
    if (ripe < startOfNextMonth(day)) return ripe;
  }
}

/** 29 February falls on the 28th in a year without one. */
function anniversary(day: Day, year: number): Day {
  const eve = addDays(`${year}-03-01`, -1);
  return day.endsWith('-02-29') ? eve : `${year}${day.slice(4)}`;
}

/**
 * When it is next due, given the last day that was dealt with. Null once a one-off is behind it. An interval is not
 * due before `earliest`.
 */
export function dueAfter(rhythm: Rhythm, settled: Day | null, earliest = settled ?? rhythm.firstDueOn): Day | null {
  const { repeat, firstDueOn } = rhythm;
  if (repeat === 'INTERVAL') return firstRipeDay(rhythm, earliest, settled);
  if (settled === null || settled < firstDueOn) return firstDueOn;
  if (repeat === 'ONCE') return null;
  const thisYears = anniversary(firstDueOn, yearOf(settled));
  return thisYears > settled ? thisYears : anniversary(firstDueOn, yearOf(settled) + 1);
}

/** The days up to `until` on which it will be due, if each is done on time and an overdue one today. */
export function forecast(rhythm: Rhythm, dueOn: Day, today: Day, until: Day): Day[] {
  const days: Day[] = [];
  let day: Day | null = latest(dueOn, today);
  while (day !== null && daysBetween(day, until) >= 0) {
    days.push(day);
    day = dueAfter(rhythm, day);
  }
  return days;
}
