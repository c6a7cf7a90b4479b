import type { BackupSettings } from '../../platform/config';
import { DAY_MS } from '../../platform/durations';

const dayOf = (name: string): string => name.slice(0, 10);
const monthOf = (name: string): string => name.slice(0, 7);
/** Weeks start on Monday, and day 0 was a Thursday. */
const weekOf = (name: string): string => String(Math.floor((Date.parse(dayOf(name)) / DAY_MS + 3) / 7));

/**
 * Which of these snapshots, oldest first, are kept: all of the latest days, and the first of each of the latest weeks and
 * months. Only periods that have a backup count, so a server that has been off for a year loses none by it.
 */
export function keptOf(names: readonly string[], keep: BackupSettings['keep']): Set<string> {
  const latest = (periodOf: (name: string) => string, count: number): string[] =>
    [...new Set(names.map(periodOf))].reverse().slice(0, count);
  const firstOfEach = (periodOf: (name: string) => string, count: number): string[] =>
    latest(periodOf, count).flatMap((period) => names.find((name) => periodOf(name) === period) ?? []);

  const days = latest(dayOf, keep.daily);
  return new Set([
    ...names.filter((name) => days.includes(dayOf(name))),
    ...firstOfEach(weekOf, keep.weekly),
    ...firstOfEach(monthOf, keep.monthly),
  ]);
}
