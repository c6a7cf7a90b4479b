import type { Day } from '../../contract/days';
import type { FieldFormat } from '../../contract/fields';
import { DATE_FIELDS, type ImportField } from '../../contract/imports';
import { msg } from '../../contract/message';
import type { DateOrder, DecimalMark } from '../../contract/notation';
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
  /** The collection's own fields, by name, which say how their values are read. */
  fields: ReadonlyMap<string, FieldFormat>;
}

function* cellsIn({ columns, body }: Layout, ...wanted: ImportField[]): Generator<string> {
  const places = columns.flatMap(({ field }, at) => (wanted.includes(field) ? at : []));
  for (const row of places.length > 0 ? body : []) {
    const cells = row.cells();
    for (const at of places) yield cells[at]?.trim() ?? '';
  }
}

/** As given, or else as the cells suggest. Undefined if the date order has to be asked for. */
export async function notationOf(
  layout: Layout,
  { dateOrder, decimalMark: given }: ImportOptions,
  known: Pick<Notation, 'today' | 'fields'>,
): Promise<{ notation: Notation; problems: Problem[] } | undefined> {
  const order = dateOrder ?? (await orderOf(cellsIn(layout, ...DATE_FIELDS)));
  if (order === 'ask') return undefined;
  const unclear: string[] = [];
  await paced(cellsIn(layout, 'quantity', 'seedStock'), (cell) => EITHER_WAY.test(cell) && unclear.push(cell));
  const decimalMark = given ?? guessDecimalMark(unclear, sampleOf(layout.body).flat());
  const notation = { order, decimalMark, ...known };
  const [example] = unclear;
  if (given || !example) return { notation, problems: [] };

  const message =
    decimalMark === 'comma'
      ? msg('Numbers such as {example} are read with a comma as the decimal mark', { example })
      : msg('Numbers such as {example} are read with a point as the decimal mark', { example });
  return { notation, problems: [{ row: null, column: null, message }] };
}
