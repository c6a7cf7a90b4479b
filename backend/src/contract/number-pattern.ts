import { atMost, type Check, firstOf } from './checks';
import type { Day } from './days';
import { msg } from './message';

/** `{year}.####` gives 2026.0012: one run of `#` is the count, which starts again when the rest changes. */
export const checkNumberPattern: Check = firstOf(atMost(30, msg('Pattern too long')), (pattern) =>
  pattern === '' || /^[^#]*#{1,9}(?:[^#\d][^#]*)?$/.test(pattern)
    ? undefined
    : msg("A pattern needs one run of # for the count, as in '{'year'}'.####"),
);

export function splitPattern(pattern: string, today: Day): { before: string; digits: number; after: string } {
  const [before = '', count = '', after = ''] = pattern.replaceAll('{year}', today.slice(0, 4)).split(/(#+)/);
  return { before, digits: count.length, after };
}
