import type { Day } from '../../contract/days';
import type { DateOrder, DecimalMark, ImportField } from '../../contract/imports';
import { msg } from '../../contract/message';
import { paced } from '../../platform/give-way';
import type { ImportOptions } from '../imports/import.inputs';
import type { Problem } from '../imports/report';
import { orderOf } from './dates';
import { type Layout, sampleOf } from './layout';
import { EITHER_WAY, guessDecimalMark } from './quantities';

/** How one file writes its dates and numbers. */
export interface Notation {
  order: DateOrder | undefined;
  decimalMark: DecimalMark;
  /** No plant was planted later than this. */
  today: Day;
}

function* cellsIn({ columns, body }: Layout, wanted: ImportField): Generator<string> {
  const at = columns.findIndex(({ field }) => field === wanted);
  if (at >= 0) for (const row of body) yield row.cells()[at]?.trim() ?? '';
}

/** As given, or else as the cells suggest. Undefined if the date order has to be asked for. */
export async function notationOf(
  layout: Layout,
  { dateOrder, decimalMark: given }: ImportOptions,
  today: Day,
): Promise<{ notation: Notation; problems: Problem[] } | undefined> {
  const order = dateOrder ?? (await orderOf(cellsIn(layout, 'plantedDate')));
  if (order === 'ask') return undefined;
  const unclear: string[] = [];
  await paced(cellsIn(layout, 'quantity'), (cell) => EITHER_WAY.test(cell) && unclear.push(cell));
  const decimalMark = given ?? guessDecimalMark(unclear, sampleOf(layout.body).flat());
  const notation = { order, decimalMark, today };
  const [example] = unclear;
  if (given || !example) return { notation, problems: [] };

  const message =
    decimalMark === 'comma'
      ? msg('Numbers such as {example} are read with a comma as the decimal mark', { example })
      : msg('Numbers such as {example} are read with a point as the decimal mark', { example });
  return { notation, problems: [{ row: null, column: null, message }] };
}
