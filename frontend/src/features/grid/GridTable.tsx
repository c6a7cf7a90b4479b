import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import ClosedIcon from '@mui/icons-material/ChevronRight';
import OpenIcon from '@mui/icons-material/ExpandMore';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { ErrorPanel } from '../../ui/panels';
import type { Selection } from '../../ui/useSelection';
import type { PlantListParams } from '../plants/usePlantListParams';
import { CellEditor, type Editing } from './CellEditor';
import type { CellEdits, Draft, Edit } from './cellEdits';
import type { GridColumn } from './columns';
import { GridBox } from './GridBox';
import { GridHead } from './GridHead';
import { PasteDialog } from './PasteDialog';
import { CURRENT_CELL, PlantCells } from './PlantCells';
import { plantIdsOf, useCells } from './useCells';
import { type Place, placeAfter, useCursor } from './useCursor';
import { useGridKeys } from './useGridKeys';
import type { Group, Line } from './useLines';
import { useRangeActions } from './useRangeActions';
import { useWindow } from './useWindow';

/** Rows drawn above and below those in sight. */
const SPARE_ROWS = 8;

interface GridTableProps {
  lines: Line[];
  columns: GridColumn[];
  onArrange: (columns: GridColumn[]) => void;
  params: PlantListParams;
  selection: Selection;
  edits: CellEdits;
  drafts: ReadonlyMap<string, Draft>;
  renderGroup: (group: Group) => ReactNode;
  /** `fillDown` is given while there is a row to fill. */
  renderFoot: (fillDown: (() => void) | undefined) => ReactNode;
}

/** The scrolling table. The focus stays on it, and only the rows near those in sight are in the page. */
export function GridTable(props: GridTableProps): ReactElement {
  const { lines, params, selection, edits, drafts } = props;
  const navigate = useNavigate();
  const [grid, setGrid] = useState<HTMLElement | null>(null);
  const [resizing, setResizing] = useState<GridColumn[]>();
  const [editing, setEditing] = useState<Editing>();
  const lastTicked = useRef(0);
  const press = useRef<{ wasCurrent: boolean }>(undefined);

  const columns = resizing ?? props.columns;
  const keys = columns.map(({ key }) => key);
  const shown = useWindow(grid);
  const cursor = useCursor(lines, keys);
  const { at, range } = cursor;
  const cells = useCells(lines, keys, shown, range);
  const actions = useRangeActions({ lines, columns, cells, edits, range });
  const [line, column] = at ? [lines[at.row], columns[at.column]] : [];
  const size = { row: lines.length, column: columns.length };
  const focus = (): void => grid?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    if (line?.key) document.getElementById(CURRENT_CELL)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [line?.key, column?.key, editing]);

  const question = JSON.stringify([params.filter, params.sort, params.page]);
  const answered = useRef(question);
  useEffect(() => {
    if (answered.current !== question) grid?.scrollTo({ top: 0 });
    answered.current = question;
  }, [grid, question]);

  const open = (): void => void (line?.kind === 'plant' && navigate(paths.plant(line.plantId)));

  function enter(typed?: string): void {
    if (line?.kind !== 'plant') return typed === undefined ? line?.press() : undefined;
    const edit = column?.isEditable && actions.editOf(line.plantId, column);
    if (edit) setEditing({ line: line.key, edit, typed });
  }

  function endEditing(edit: Edit | undefined, key?: KeyboardEvent): void {
    setEditing(undefined);
    if (edit) edits.submit([edit]);
    if (!key || !at) return;
    focus();
    const below = { ...at, row: at.row + (key.shiftKey ? -1 : 1) };
    cursor.moveTo((key.key === 'Enter' ? below : placeAfter(key, at, size, 0)) ?? at);
  }

  function tick(from: number, to: number): void {
    const toggled = lines[to];
    if (toggled?.kind !== 'plant') return toggled?.press();
    selection.set(
      plantIdsOf(lines.slice(Math.min(from, to), Math.max(from, to) + 1)),
      !selection.ids.has(toggled.plantId),
    );
    lastTicked.current = to;
  }

  const onKeyDown = useGridKeys({
    ...{ grid, cursor, size, actions, edits, enter, open },
    page: shown.count - 2,
    tick: () => range && tick(range.top, range.bottom),
  });

  /** The cell under the pointer, unless that is on a control of its own. */
  function placeOf({ target }: MouseEvent, row: number): Place | undefined {
    if (!(target instanceof Element) || target.closest('a,label,.editor')) return undefined;
    return { row, column: Number(target.closest('[data-column]')?.getAttribute('data-column') ?? at?.column ?? 0) };
  }

  function onMouseDown(event: MouseEvent, row: number): void {
    const place = event.button === 0 && placeOf(event, row);
    press.current = place
      ? { wasCurrent: !event.shiftKey && at?.row === row && at.column === place.column }
      : undefined;
    if (!place) return;
    event.preventDefault();
    focus();
    cursor.moveTo(place, event.shiftKey);
  }

  function onMouseOver(event: MouseEvent, row: number): void {
    if (event.buttons !== 1) press.current = undefined;
    const place = press.current && placeOf(event, row);
    if (!place) return;
    press.current = { wasCurrent: false };
    cursor.moveTo(place, true);
  }

  function contentOf(each: Line, row: number): ReactNode {
    const isCurrent = at?.row === row;
    const plant = each.kind === 'plant' && !cells.isDeleted(each.plantId) && cells.plantOf(each.plantId);
    if (plant) {
      const isEditing = isCurrent && editing?.line === each.key && editing.edit.column === column?.key;
      return (
        <PlantCells
          {...{ plant, columns, drafts }}
          current={isCurrent ? at.column : undefined}
          editor={
            isEditing && <CellEditor {...editing} column={column} onEnd={endEditing} onPasteBlock={actions.paste} />
          }
          isMarked={(across) =>
            !!range && row >= range.top && row <= range.bottom && across >= range.left && across <= range.right
          }
          isTicked={selection.ids.has(plant.id)}
          onTick={(withShift) => tick(withShift ? lastTicked.current : row, row)}
        />
      );
    }
    return (
      <div
        role="gridcell"
        id={isCurrent ? CURRENT_CELL : undefined}
        aria-colspan={size.column}
        className={`cell wide ${isCurrent ? 'current' : ''}`}
        onClick={each.kind === 'plant' ? undefined : each.press}
      >
        {each.kind === 'plant' && cells.isDeleted(each.plantId) && <em>{t`Deleted meanwhile`}</em>}
        {each.kind === 'more' && <button type="button" tabIndex={-1}>{t`Show more`}</button>}
        {each.kind === 'group' && (
          <button type="button" tabIndex={-1} aria-expanded={each.isOpen}>
            {each.isOpen ? <OpenIcon fontSize="small" /> : <ClosedIcon fontSize="small" />}
            {props.renderGroup(each.group)}
          </button>
        )}
      </div>
    );
  }

  const start = Math.max(0, shown.first - SPARE_ROWS);
  const near = Array.from({ length: shown.count + 2 * SPARE_ROWS }, (_, index) => start + index);
  // The current row stays wherever it is, or scrolling would close its editor.
  const rows = [...new Set([...near, at?.row ?? start])].sort((a, b) => a - b);
  const plantIds = plantIdsOf(lines);
  const [name = 0, ...widths] = columns.map(({ width }) => width);
  const sizes = {
    '--row': `${shown.rowHeight}px`,
    '--name': `min(${name}px, 45vw)`,
    '--columns': ['var(--name)', ...widths.map((width) => `${width}px`)].join(' '),
    '--width': `calc(var(--name) + ${widths.reduce((sum, width) => sum + width, 0)}px)`,
  } as CSSProperties;

  return (
    <>
      <GridBox
        ref={setGrid}
        role="grid"
        aria-label={t`Plants`}
        aria-multiselectable
        aria-rowcount={lines.length + 1}
        aria-activedescendant={at && CURRENT_CELL}
        tabIndex={0}
        style={sizes}
        onKeyDown={onKeyDown}
        onKeyUp={({ key, target }) =>
          key === 'Tab' && target === grid && !at && cursor.moveTo({ row: shown.first, column: 0 })
        }
      >
        <GridHead
          {...{ columns, params }}
          hasAll={plantIds.length > 0 && plantIds.every((id) => selection.ids.has(id))}
          onSelectAll={(isSelected) => selection.set(plantIds, isSelected)}
          onResizing={setResizing}
          onArrange={props.onArrange}
        />
        <div role="rowgroup" style={{ height: lines.length * shown.rowHeight }}>
          {rows.map((row) => {
            const each = lines[row];
            return (
              each && (
                <div
                  key={each.key}
                  role="row"
                  aria-rowindex={row + 2}
                  className={`line ${each.kind === 'plant' && selection.ids.has(each.plantId) ? 'ticked' : ''}`}
                  style={{ top: row * shown.rowHeight }}
                  onMouseDown={(event) => onMouseDown(event, row)}
                  onMouseOver={(event) => onMouseOver(event, row)}
                  onClick={() => each.kind === 'plant' && press.current?.wasCurrent && enter()}
                >
                  {contentOf(each, row)}
                </div>
              )
            );
          })}
        </div>
      </GridBox>
      {props.renderFoot(range && range.bottom > 0 ? actions.fillDown : undefined)}
      {cells.error !== undefined && (
        <ErrorPanel message={errorMessage(cells.error, FAILED.listPlants)} onRetry={cells.retry} />
      )}
      {actions.pasted && (
        <PasteDialog {...actions.pasted} columns={columns} onConfirm={edits.submit} onClose={actions.endPaste} />
      )}
    </>
  );
}
