/** A calendar day as `2024-03-23`. It has no time zone, and sorts as text. */
export type Day = string;

const DAY_MS = 86_400_000;
const DAY_OR_DATETIME =
  /^(\d{4}-\d{2}-\d{2})(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-]\d{2}(?::?\d{2})?)?)?$/;

/** The day as written in a date or an ISO datetime, or undefined if there is no such day. */
export function readDay(text: string): Day | undefined {
  const day = DAY_OR_DATETIME.exec(text.trim())?.[1];
  if (day === undefined || day < '0001') return undefined;
  const midnight = new Date(`${day}T00:00:00Z`);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(day) ? day : undefined;
}

const formats = new Map<string, Intl.DateTimeFormat>();
const MOST_FORMATS = 500;

/** Kept, since making one costs as much as a short request, and holds memory that is slow to come back. */
export function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  if (formats.size >= MOST_FORMATS) formats.clear();
  formats.set(key, format);
  return format;
}

/** The day that it is at `instant` for someone in `timeZone`. */
export function dayIn(timeZone: string, instant: Date): Day {
  const parts = dateFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(instant);
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';
  return `${part('year').padStart(4, '0')}-${part('month')}-${part('day')}`;
}

export function hourIn(timeZone: string, instant: Date): number {
  return Number(dateFormat('en-US', { timeZone, hour: 'numeric', hourCycle: 'h23' }).format(instant));
}

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const QUARTER_HOUR_MS = 15 * 60_000;

/** When a day begins in a time zone. Every zone is a whole number of quarter hours from UTC, and under 15 hours ahead. */
export function startOfDay(timeZone: string, day: Day): Date {
  let time = Date.parse(day) - 60 * QUARTER_HOUR_MS;
  for (let steps = 0; steps < 120 && dayIn(timeZone, new Date(time)) < day; steps++) time += QUARTER_HOUR_MS;
  return new Date(time);
}
