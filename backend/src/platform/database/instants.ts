import pg from 'pg';

const readAnyInstant = pg.types.getTypeParser(pg.types.builtins.TIMESTAMPTZ) as (text: string) => unknown;

/**
 * Reads a `timestamptz`, as a column or as JSON has it. node-postgres's own reader is the dearest function in a page of
 * plants, and is left the unusual ones.
 */
export function readInstant(text: string): unknown {
  if (/^20\d\d-.*\+00$/.test(text)) return new Date(`${text.slice(0, 10)}T${text.slice(11, -3)}Z`);
  return /^20\d\d-.{5}T.*[+-]\d\d:\d\d$/.test(text) ? new Date(text) : readAnyInstant(text.replace('T', ' '));
}
