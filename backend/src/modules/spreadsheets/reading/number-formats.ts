import SSF from 'ssf';
import { addDays } from '../../../contract/days';

export const DAY_ZERO = { 1900: '1899-12-30', 1904: '1904-01-01' } as const;
export type DateSystem = keyof typeof DAY_ZERO;

/** These differ by country, and all show a whole day. */
const BUILT_IN_DATE = /^(?:2[7-9]|3[0-16]|5[0-8])$/;
const LAST_DAY = 2_900_000;

export const builtInFormat = (id: string): string =>
  BUILT_IN_DATE.test(id) ? 'yyyy-mm-dd' : (SSF.get_table()[Number(id)] ?? '');

/** Writes one format's numbers as its cells show them, but a whole day in a form that has only one reading. */
export function formatterOf(format: string): (text: string, system: DateSystem) => string {
  const codes = SSF.is_date(format) ? format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase() : '';
  const [hasDay, hasYear] = [/(?<!d)dd?(?!d)/.test(codes), codes.includes('y')];
  // `Mar-21` could be taken for a day.
  const shownAs = hasYear && !hasDay && codes.includes('m') ? 'mmmm yyyy' : format;

  return (text, system) => {
    const value = Number(text);
    if (text === '' || !Number.isFinite(value)) return text;
    const plain = String(Number(value.toPrecision(15)));
    // A year typed into a column formatted as dates would otherwise be a day in 1905.
    const isNoDay = value < 1 || value >= LAST_DAY || (value >= 1900 && value <= 2100);
    if (/^(?:general|@|)$/i.test(format) || ((hasDay || hasYear) && isNoDay)) return plain;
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
  };
}
