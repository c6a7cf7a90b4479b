import { dateFormat, type Day, daysBetween } from '@contract/days';
import type { DateOrder } from '@contract/notation';
import { LOCALE } from './locale';

// A calendar day parses as midnight UTC, so it must be printed in UTC too or it slips a day west of Greenwich.
const printDay = (day: Day, options: Intl.DateTimeFormatOptions): string =>
  dateFormat(LOCALE, { ...options, timeZone: 'UTC' }).format(new Date(day));

const relativeFormat = new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' });

export const formatDay = (day: Day): string => printDay(day, { dateStyle: 'medium' });

/** Takes a month as `2024-03`. */
export const formatMonth = (month: string): string => printDay(`${month}-01`, { month: 'short', year: 'numeric' });

export const formatLongMonth = (month: string): string => printDay(`${month}-01`, { month: 'long', year: 'numeric' });

const firstOfMonth = (month: number): Day => `2000-${String(month).padStart(2, '0')}-01`;

/** Takes a month from 1 to 12. */
export const monthName = (month: number): string => printDay(firstOfMonth(month), { month: 'short' });

export const monthInitial = (month: number): string => printDay(firstOfMonth(month), { month: 'narrow' });

/** Without its year. */
export const formatShortDay = (day: Day): string => printDay(day, { day: 'numeric', month: 'short' });

/** "yesterday", "in 3 days". */
export const relativeDay = (day: Day, today: Day): string => relativeFormat.format(daysBetween(today, day), 'day');

/** Relative within a week of today, and otherwise the date. */
export const dayInWords = (day: Day, today: Day): string =>
  Math.abs(daysBetween(today, day)) < 7 ? relativeDay(day, today) : formatDay(day);

export const formatInstant = (instant: string): string =>
  dateFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' }).format(new Date(instant));

export const formatInstantDay = (instant: string): string =>
  dateFormat(LOCALE, { dateStyle: 'medium' }).format(new Date(instant));

const SECONDS_IN = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "3 days ago", or "in 2 hours" for an instant still to come. */
export function timeAgo(instant: string): string {
  const seconds = (Date.parse(instant) - Date.now()) / 1000;
  const unit = SECONDS_IN.find(([, length]) => Math.abs(seconds) >= length);
  return unit ? relativeFormat.format(Math.round(seconds / unit[1]), unit[0]) : relativeFormat.format(0, 'second');
}

export const browserTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const DATE_PARTS = dateFormat(LOCALE, {})
  .formatToParts(0)
  .map(({ type }) => type);

/** How the locale reads 03/04. */
export const dateOrder: DateOrder = DATE_PARTS.indexOf('day') < DATE_PARTS.indexOf('month') ? 'dmy' : 'mdy';
