import { type Day, readDay } from './days';
import type { DateOrder } from './notation';
import { foldText } from './text';

const MONTHS = [
  /^(?:jan|ene|gen|sty)/,
  /^(?:fe[bv]|lut)/,
  /^(?:mar|maa|mrt|mrz)/,
  /^(?:a[pvb]r|kwi)/,
  /^m(?:ay|ai|ei|ag|aj)/,
  /^(?:jun|juin|giu|cze)/,
  /^(?:jul|juil|lug|lip)/,
  /^(?:aug|aou|ago|sie)/,
  /^(?:se[pt]|wrz)/,
  /^(?:o[ckut]t|paz)/,
  /^(?:nov|lis)/,
  /^(?:d(?:ec|ez|ic)|gru)/,
];
const TIME = /[t ,]+\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})\.?$|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[-/. ] ?(\d{1,2})[-/. ] ?(\d{4}|\d\d)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

/** Longer text is no date, and could keep the patterns above busy for minutes. */
const LONGEST_DATE = 100;

const plain = (text: string): string =>
  text.length > LONGEST_DATE ? '' : foldText(text).replace(TIME, '').replace(WEEKDAY, '');

/** A year of two digits this far ahead is a plan, and one beyond it is of the last century. */
const YEARS_AHEAD = 5;

function dayOf(year: string, month: string, day: string): Day | undefined {
  const century = year.length > 2 ? '' : 2000 + Number(year) <= new Date().getFullYear() + YEARS_AHEAD ? '20' : '19';
  return readDay(`${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
}

/** From 1 to 12, or 0 if no word names one. */
export const monthAmong = (words: readonly string[]): number =>
  MONTHS.findIndex((pattern) => words.some((word) => pattern.test(word))) + 1;

/** A whole day as people type it. Nothing for a bare year or month, nor where it depends on an order not given. */
export function readTypedDay(text: string, order: DateOrder | undefined): Day | undefined {
  const typed = plain(text);
  const iso = YEAR_FIRST.exec(typed);
  if (iso) return dayOf(iso[1] ?? iso[4] ?? '', iso[2] ?? iso[5] ?? '', iso[3] ?? iso[6] ?? '');

  const [, first, second = '', year = ''] = YEAR_LAST.exec(typed) ?? [];
  if (first) {
    const [dmy, mdy] = [dayOf(year, second, first), dayOf(year, first, second)];
    if (dmy && mdy && dmy !== mdy) return order && { dmy, mdy }[order];
    return dmy ?? mdy;
  }

  const words = typed.replace(/(?<=\d)(?:st|nd|rd|th|er|o)\b|\b(?:of|del?)\b/g, '').match(/[a-z]+|\d+|[?~]/g) ?? [];
  const month = monthAmong(words);
  const [one = '', other = ''] = words.filter((word) => /^\d/.test(word));
  if (words.length !== 3 || month === 0) return undefined;
  return one.length === 4 ? dayOf(one, String(month), other) : dayOf(other, String(month), one);
}

/** The one order in which a date can be read, or `either` if the order changes it. */
export function orderProvenBy(text: string): DateOrder | 'either' | undefined {
  const [, first, second = '', year = ''] = YEAR_LAST.exec(plain(text)) ?? [];
  if (!first) return undefined;
  const [dmy, mdy] = [dayOf(year, second, first), dayOf(year, first, second)];
  if (dmy && mdy) return dmy === mdy ? undefined : 'either';
  return dmy ? 'dmy' : mdy ? 'mdy' : undefined;
}
