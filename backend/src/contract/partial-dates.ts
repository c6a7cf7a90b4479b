import { dateFormat, type Day } from './days';
import type { DateOrder } from './notation';
import { foldText } from './text';
import { monthAmong, readTypedDay } from './typed-days';

/** A date as exact as it is known: `2019`, `2021-03` or `2021-03-04`, with `?` after it if it is in doubt. */
export type PartialDate = string;

const DOUBT = /^(?:~|(?:ca?|circa|about|around|approx|um|vers)\b\.?) ?| ?\(?\?+\)?$/g;
const YEAR = /^(?:1[6-9]|2[01])\d\d$/;
const LONGEST = 100;

function yearAndMonth(typed: string): string | undefined {
  const words = typed.split(/[-/., ]+/).filter((word) => word && !/^(?:of|del?)$/.test(word));
  const [year, other, ...more] = YEAR.test(words[0] ?? '') ? words : words.toReversed();
  if (!year || !YEAR.test(year) || more.length > 0) return undefined;
  if (other === undefined) return year;
  const month = /^\d\d?$/.test(other) ? Number(other) : /^[a-z]{3,11}$/.test(other) ? monthAmong([other]) : 0;
  return month >= 1 && month <= 12 ? `${year}-${String(month).padStart(2, '0')}` : undefined;
}

/** Reads "2019", "2025?", "March 2021" or a whole day, as people type them. */
export function readPartialDate(text: string, order?: DateOrder | null): PartialDate | undefined {
  if (text.length > LONGEST) return undefined;
  const folded = foldText(text);
  const typed = folded.replace(DOUBT, '');
  const date = readTypedDay(typed, order ?? undefined) ?? yearAndMonth(typed);
  return date && (typed === folded ? date : `${date}?`);
}

export const isWholeDay = (date: PartialDate): boolean => /^[\d-]{10}$/.test(date);

const known = (date: PartialDate): string => date.replace('?', '');
export const firstDayOf = (date: PartialDate): Day => `${known(date)}-01-01`.slice(0, 10);

/** Its first and last day as numbers such as 20210301, by which dates are sorted and compared. */
export function spanOf(date: PartialDate): [from: number, to: number] {
  const digits = known(date).replaceAll('-', '');
  return [Number(digits + '0101'.slice(digits.length - 4)), Number(digits + '1231'.slice(digits.length - 4))];
}

const STYLES: Record<number, Intl.DateTimeFormatOptions> = {
  4: { year: 'numeric' },
  7: { year: 'numeric', month: 'long' },
  10: { dateStyle: 'medium' },
};

export function formatPartialDate(date: PartialDate, locale: string): string {
  const format = dateFormat(locale, { ...STYLES[known(date).length], timeZone: 'UTC' });
  return format.format(new Date(firstDayOf(date))) + (date.endsWith('?') ? '?' : '');
}
