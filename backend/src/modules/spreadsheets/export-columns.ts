import { isAmount, spanIn } from '../../contract/fields';
import { keysOf } from '../../contract/keys';
import { PAGE_SIZE } from '../../contract/limits';
import { isWholeDay, readPartialDate } from '../../contract/partial-dates';
import type { CollectionContext } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { sql } from '../../platform/database/sql';
import { giveWay } from '../../platform/give-way';
import { english } from '../../platform/language';
import { describeColumns, type NamedColumn } from '../plants/column-names';
import { loadCells } from '../plants/columns';
import { plantsMatching } from '../plants/plant-filter';
import { plantOrderBy } from '../plants/plant-order';
import type { PlantListArgs } from '../plants/plant.inputs';
import type { Cell } from './cells';
import type { Table } from './export-table';
import { STATUS_CELLS } from './fixed-words';

/** A cell may hold 32,767 characters, so few are read at a time. */
const CELLS_AT_A_TIME = 2000;

function cellOf({ key, format }: NamedColumn, text: string): Cell {
  const status = key === 'status' && keysOf(STATUS_CELLS).find((each) => each === text);
  if (status) return STATUS_CELLS[status];
  if (isAmount(format.kind)) return spanIn(format, text)?.[0] ?? text;
  const day = format.kind === 'DATE' && readPartialDate(text, format.dateOrder);
  return day && isWholeDay(day) ? { day } : text;
}

/** Just these columns of the plants that match, as the grid shows them. */
export async function columnsTable(
  ctx: CollectionContext,
  { filter, sort }: PlantListArgs,
  wanted: string[],
): Promise<Table> {
  const { collectionId } = ctx;
  const columns = await describeColumns(ctx, collectionId, wanted);
  const keys = columns.map(({ key }) => key);
  const [where, order] = [await plantsMatching(ctx, filter), await plantOrderBy(ctx, collectionId, sort)];
  const ids = await idsOf(ctx.db, sql`SELECT id FROM plant WHERE ${where} ORDER BY ${order}`);
  const size = Math.min(PAGE_SIZE.max, Math.ceil(CELLS_AT_A_TIME / keys.length));

  async function* rows(): AsyncGenerator<Cell[]> {
    for (let start = 0; start < ids.length; start += size) {
      const batch = ids.slice(start, start + size);
      const found = await loadCells({ ...ctx, budget: null }, collectionId, batch, keys);
      for (const id of batch) {
        const cells = found.get(id);
        if (cells) yield columns.map((column, at) => cellOf(column, cells[at] ?? ''));
      }
      await giveWay();
    }
  }
  return { headings: columns.map(({ label }) => (typeof label === 'string' ? label : english(label))), rows: rows() };
}
