import SSF from 'ssf';
import { addDays } from '../../../contract/days';

export const DAY_ZERO = { 1900: '1899-12-30', 1904: '1904-01-01' } as const;
export type DateSystem = keyof typeof DAY_ZERO;

/** These differ by country, and all show a whole day. */
const BUILT_IN_DATE = /^(?:2[7-9]|3[0-16]|5[0-8])$/;
const [FIRST_DAY, LAST_DAY] = [-300_000, 2_900_000];

export const builtInFormat = (id: string): string =>
  BUILT_IN_DATE.test(id) ? 'yyyy-mm-dd' : (SSF.get_table()[Number(id)] ?? '');

type Formatter = (text: string, system: DateSystem) => string;

const general = (value: number): string => String(Number(value.toPrecision(15)));
/** A year typed into a column formatted as dates would otherwise be a day in 1905. LibreOffice has days below zero. */
const isDay = (value: number): boolean =>
  Math.abs(value) >= 1 && value > FIRST_DAY && value < LAST_DAY && (value < 1900 || value > 2100);

const forNumbers =
  (write: (value: number, system: DateSystem) => string): Formatter =>
  (text, system) =>
    text === '' || !Number.isFinite(Number(text)) ? text : write(Number(text), system);

/** Heeds only leading zeros and dates, as release 0.1 did. */
export function bareFormatterOf(format: string): Formatter {
  const isDate = SSF.is_date(format) && /[dy]/i.test(format);
  const digits = /^0{2,50}$/.test(format) ? format.length : 0;
  return forNumbers((value, system) =>
    isDate && isDay(value) ? addDays(DAY_ZERO[system], Math.floor(value)) : general(value).padStart(digits, '0'),
  );
}

/** Writes one format's numbers as its cells show them, but a whole day in a form that has only one reading. */
export function formatterOf(format: string): Formatter {
  const codes = SSF.is_date(format) ? format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase() : '';
  const [hasDay, hasYear] = [/(?<!d)dd?(?!d)/.test(codes), codes.includes('y')];
  // `Mar-21` could be taken for a day.
  const shownAs = hasYear && !hasDay && codes.includes('m') ? 'mmmm yyyy' : format;
  const isGeneral = /^(?:general|@|)$/i.test(format);

  return forNumbers((value, system) => {
    const plain = general(value);
    if (isGeneral || ((hasDay || hasYear) && !isDay(value))) return plain;
    if (hasDay && hasYear) {
      const time = codes.includes('h') && value % 1 > 0 ? SSF.format(' hh:mm', value) : '';
      return addDays(DAY_ZERO[system], Math.floor(value)) + time;
    }
    try {
      return SSF.format(shownAs, value, { date1904: system === 1904 }).trim() || plain;
    } catch {
      // The library does not know every format.
      return plain;
    }
  });
}
