import { useState } from 'react';
import type { Line } from './useLines';

export interface Place {
  row: number;
  column: number;
}

export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Cursor {
  at: Place | undefined;
  /** The cells between where Shift was first held and the cursor. */
  range: Range | undefined;
  moveTo: (place: Place, extend?: boolean) => void;
  clear: () => void;
}

/** By key, so that the cursor stays with its plant and column when others come, go or move. */
interface Mark {
  line: string;
  column: string;
}

const clamp = (index: number, { length }: unknown[]): number => Math.max(0, Math.min(index, length - 1));

export function useCursor(lines: Line[], columns: string[]): Cursor {
  const [marks, setMarks] = useState<{ at: Mark; anchor: Mark }>();

  function placeOf(mark: Mark | undefined): Place | undefined {
    if (!mark) return undefined;
    const place = { row: lines.findIndex(({ key }) => key === mark.line), column: columns.indexOf(mark.column) };
    return place.row < 0 || place.column < 0 ? undefined : place;
  }
  const at = placeOf(marks?.at);
  const anchor = placeOf(marks?.anchor) ?? at;

  return {
    at,
    range: at &&
      anchor && {
        top: Math.min(at.row, anchor.row),
        bottom: Math.max(at.row, anchor.row),
        left: Math.min(at.column, anchor.column),
        right: Math.max(at.column, anchor.column),
      },
    moveTo({ row, column }, extend = false) {
      const mark = { line: lines[clamp(row, lines)]?.key ?? '', column: columns[clamp(column, columns)] ?? '' };
      setMarks((current) => ({ at: mark, anchor: extend && current ? current.anchor : mark }));
    },
    clear: () => setMarks(undefined),
  };
}

interface Key {
  key: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** Where a key leads, as in a spreadsheet. Undefined if it is not one that moves, or if Tab leaves the grid. */
export function placeAfter(
  { key, shiftKey, ctrlKey, metaKey }: Key,
  { row, column }: Place,
  size: Place,
  page: number,
): Place | undefined {
  const step = ctrlKey || metaKey ? Infinity : 1;
  if (key === 'Tab') {
    const next = row * size.column + column + (shiftKey ? -1 : 1);
    if (next < 0 || next >= size.row * size.column) return undefined;
    return { row: Math.floor(next / size.column), column: next % size.column };
  }
  const moves: Record<string, Place> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - page, column },
    PageDown: { row: row + page, column },
    Home: { row: step > 1 ? 0 : row, column: 0 },
    End: { row: step > 1 ? Infinity : row, column: Infinity },
  };
  return moves[key];
}
