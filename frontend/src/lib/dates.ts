import { type Day, daysBetween } from '@contract/days';

/** A formatter is slow to make, and most screens need one or none. */
function onFirstUse<Format>(make: () => Format): () => Format {
  let format: Format | undefined;
  return () => (format ??= make());
}

// A calendar day parses as midnight UTC, so it must be printed in UTC too or it slips a day west of Greenwich.
const dayFormat = onFirstUse(() => new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' }));
const monthFormat = onFirstUse(
  () => new Intl.DateTimeFormat(undefined, { month: 'short', year: 'numeric', timeZone: 'UTC' }),
);
const longMonthFormat = onFirstUse(
  () => new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
);
const monthNameFormat = onFirstUse(() => new Intl.DateTimeFormat(undefined, { month: 'short', timeZone: 'UTC' }));
const shortDayFormat = onFirstUse(
  () => new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' }),
);
const instantFormat = onFirstUse(() => new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }));
const instantDayFormat = onFirstUse(() => new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }));
const relativeFormat = onFirstUse(() => new Intl.RelativeTimeFormat(undefined, { numeric: 'auto' }));

export const formatDay = (day: Day): string => dayFormat().format(new Date(day));

/** Takes a month as `2024-03`. */
export const formatMonth = (month: string): string => monthFormat().format(new Date(`${month}-01`));

export const formatLongMonth = (month: string): string => longMonthFormat().format(new Date(`${month}-01`));

/** Takes a month from 1 to 12. */
export const monthName = (month: number): string => monthNameFormat().format(Date.UTC(2000, month - 1));

/** Without its year. */
export const formatShortDay = (day: Day): string => shortDayFormat().format(new Date(day));

/** "yesterday", "in 3 days". */
export const relativeDay = (day: Day, today: Day): string => relativeFormat().format(daysBetween(today, day), 'day');

/** Relative within a week of today, and otherwise the date. */
export const dayInWords = (day: Day, today: Day): string =>
  Math.abs(daysBetween(today, day)) < 7 ? relativeDay(day, today) : formatDay(day);

export const formatInstant = (instant: string): string => instantFormat().format(new Date(instant));

export const formatInstantDay = (instant: string): string => instantDayFormat().format(new Date(instant));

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
  return unit ? relativeFormat().format(Math.round(seconds / unit[1]), unit[0]) : relativeFormat().format(0, 'second');
}

export const browserTimeZone = (): string => instantFormat().resolvedOptions().timeZone;
