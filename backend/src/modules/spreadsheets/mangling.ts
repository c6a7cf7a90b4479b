// What a spreadsheet program does to text that looks like a number or a date, or that has accents, without being asked.
import iconv from 'iconv-lite';
import { readTypedDay } from '../../contract/typed-days';
import { SERIAL_DAY } from './dates';

const NUMBER = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** `3-12`, `3/12` or `1.2.3`. */
const DATE_LIKE = /^\d{1,4}[-/.]\d{1,4}(?:[-/.]\d{1,4})?\.?$/;

const valueOf = (text: string): number => Number(text.replace(',', '.'));
const formOf = (text: string): string => text.replace(/\d/g, '0');
const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);

function isSameNumber(before: string, after: string): boolean {
  if (!NUMBER.test(before) || !NUMBER.test(after)) return false;
  // Long numbers are rounded to what fits: 1.23457E+15.
  const slack = /e/i.test(after) ? 1e-2 : before.length > 15 ? 1e-14 : 0;
  return Math.abs(valueOf(before) - valueOf(after)) <= Math.abs(valueOf(before)) * slack;
}

function becameDate(before: string, after: string): boolean {
  // Text that keeps its form has been typed.
  if (!DATE_LIKE.test(before) || formOf(before) === formOf(after)) return false;
  if (SERIAL_DAY.test(after)) return true;
  // With no year or no day in it, a program shows the rest with the month's name.
  const wholes = /\p{L}/u.test(after) ? [after, `${after} 2000`, `1 ${after}`] : [after];
  const day = wholes.map((whole) => readTypedDay(whole, 'dmy')).find(Boolean);
  if (!day) return false;
  const found = numbersIn(day);
  return numbersIn(before).every((number) => found.includes(number));
}

/** Programs differ over the five bytes that Windows-1252 lacks. */
const withoutGaps = (text: string): string => text.replace(/[\x80-\x9f\ufffd]/g, '');

/** A UTF-8 file was opened as a Western one: `é` has become `Ã©`. */
const isMisdecoded = (before: string, after: string): boolean =>
  withoutGaps(iconv.decode(Buffer.from(before), 'windows-1252')) === withoutGaps(after);

/** Whether `after` is plainly `before` as such a program has rewritten it, and not something that a person typed. */
export const isMangled = (before: string, after: string): boolean =>
  isSameNumber(before, after) ||
  becameDate(before, after) ||
  isMisdecoded(before, after) ||
  (/^(?:true|false)$/i.test(before) && after === before.toUpperCase());
