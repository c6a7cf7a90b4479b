// What can be done to the marked cells together.
import { GRID_LIMITS, LINK_COLUMNS } from '@contract/grid';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Refusal } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { toast } from '../../ui/toasts';
import { type CellEdits, cellKey, type Edit } from './cellEdits';
import { readBlock, writeBlock } from './clipboard';
import { type GridColumn, typedForm } from './columns';
import { type Cells, plantIdsOf } from './useCells';
import type { Range } from './useCursor';
import type { Line } from './useLines';

export interface Paste {
  edits: Edit[];
  /** Cells that fall outside the grid, or on a column that cannot be edited. */
  leftOut: number;
}

export interface RangeActions {
  /** An edit that would leave a cell as it shows now. */
  editOf: (plantId: string, column: GridColumn) => Edit | undefined;
  copy: () => string | undefined;
  clear: () => void;
  fillDown: () => void;
  paste: (text: string) => void;
  /** A paste that waits to be confirmed. */
  pasted: Paste | undefined;
  endPaste: () => void;
}

interface Grid {
  lines: Line[];
  columns: GridColumn[];
  cells: Cells;
  edits: CellEdits;
  range: Range | undefined;
}

function orSayWhy<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast.error(error.message);
    return undefined;
  }
}

function refuseTooMany(count: number): void {
  const most = GRID_LIMITS.edits.toLocaleString(LOCALE);
  if (count > GRID_LIMITS.edits) throw new Refusal(t`Take at most ${most} cells at a time`);
}

export function useRangeActions({ lines, columns, cells, edits, range }: Grid): RangeActions {
  const [pasted, setPasted] = useState<Paste>();
  const { top = 0, bottom = -1, left = 0, right = -1 } = range ?? {};

  const editOf: RangeActions['editOf'] = (plantId, column) => {
    const plant = cells.plantOf(plantId);
    if (!plant) return undefined;
    const cell = { plantId, plantName: plant.displayName, column: column.key };
    const draft = edits.get().drafts.get(cellKey(cell));
    if (draft) return { ...cell, text: draft.text, linkId: draft.linkId, seen: undefined };
    const [seen, link] = [plant.cells[columns.indexOf(column)] ?? '', LINK_COLUMNS.get(column.key)];
    return { ...cell, text: seen, linkId: link && plant[link], seen };
  };

  /** The marked cells, row by row. */
  function marked(within: GridColumn[], from = top): Edit[][] {
    const plantIds = plantIdsOf(lines.slice(from, bottom + 1)).filter((id) => !cells.isDeleted(id));
    refuseTooMany(plantIds.length * within.length);
    return plantIds.map((id) =>
      within.map((column) => {
        const edit = editOf(id, column);
        if (!edit) throw new Refusal(t`Some of these rows are still on their way. Try again in a moment`);
        return edit;
      }),
    );
  }
  const markedColumns = columns.slice(left, right + 1);
  const editable = markedColumns.filter((column) => column.isEditable);

  function planPaste(block: string[][]): Paste {
    const given = block.flat();
    const [only] = given;
    if (given.length === 1 && only !== undefined) {
      const filled = marked(editable).flat();
      return {
        edits: filled.map((edit) => ({ ...edit, text: only, linkId: null })),
        leftOut: Number(filled.length === 0),
      };
    }
    refuseTooMany(given.length);
    const plantIds = plantIdsOf(lines.slice(top));
    const planned = block.flatMap((row, down) =>
      row.flatMap((text, across): Edit[] => {
        const [plantId, column] = [plantIds[down], columns[left + across]];
        // The preview gives each cell's plant and what it holds.
        return plantId && column?.isEditable
          ? [{ plantId, plantName: '', column: column.key, text, seen: undefined }]
          : [];
      }),
    );
    return { edits: planned, leftOut: given.length - planned.length };
  }

  return {
    editOf,
    copy: () =>
      orSayWhy(() =>
        writeBlock(marked(markedColumns).map((row) => row.map(({ column, text }) => typedForm(column, text)))),
      ),
    clear: () =>
      orSayWhy(() =>
        edits.submit(
          marked(editable)
            .flat()
            .map((edit) => ({ ...edit, text: '', linkId: null })),
        ),
      ),
    fillDown: () =>
      orSayWhy(() => {
        // As in a spreadsheet, a single row takes what is above it.
        const [source = [], ...rest] = marked(editable, top === bottom ? Math.max(0, top - 1) : top);
        edits.submit(
          rest.flatMap((row) =>
            row.map((edit, at) => ({ ...edit, text: source[at]?.text ?? '', linkId: source[at]?.linkId })),
          ),
        );
      }),
    paste: (text) =>
      orSayWhy(() => {
        const plan = planPaste(readBlock(text));
        if (plan.edits.length === 0) throw new Refusal(t`These cells cannot be edited here`);
        if (plan.edits.length === 1 && plan.leftOut === 0) edits.submit(plan.edits);
        else setPasted(plan);
      }),
    pasted,
    endPaste: () => setPasted(undefined),
  };
}
