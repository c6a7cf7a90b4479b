import { addDays, type Day } from '../../contract/days';
import type { DateOrder } from '../../contract/notation';
import { orderProvenBy, readTypedDay } from '../../contract/typed-days';
import { paced } from '../../platform/give-way';
import { DAY_ZERO } from './reading/number-formats';

/** A day as a spreadsheet counts it, from 1954 to 2064. It shows so when a cell loses its format. */
export const SERIAL_DAY = /^[2-5]\d{4}(?:[.,]\d+)?$/;

/** For a cell that is known to hold a date. */
export const readCellDay = (text: string, order: DateOrder | undefined): Day | undefined =>
  SERIAL_DAY.test(text) ? addDays(DAY_ZERO[1900], parseInt(text)) : readTypedDay(text, order);

/** The order that a column's own dates prove. `ask` if it matters and they prove none, or both. */
export async function orderOf(cells: Iterable<string>): Promise<DateOrder | 'ask' | undefined> {
  const found = new Set<ReturnType<typeof orderProvenBy>>();
  await paced(cells, (cell) => found.add(orderProvenBy(cell)));
  if (!found.has('either')) return undefined;
  return found.has('dmy') === found.has('mdy') ? 'ask' : found.has('dmy') ? 'dmy' : 'mdy';
}
