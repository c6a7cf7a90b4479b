import { t } from '@lingui/core/macro';
import DownIcon from '@mui/icons-material/ArrowDownward';
import UpIcon from '@mui/icons-material/ArrowUpward';
import { type PointerEvent, type ReactElement, useRef } from 'react';
import type { PlantListParams } from '../plants/usePlantListParams';
import { type GridColumn, moved, resized } from './columns';

interface GridHeadProps {
  columns: GridColumn[];
  params: PlantListParams;
  hasAll: boolean;
  onSelectAll: (isSelected: boolean) => void;
  /** While an edge is being dragged, with undefined at the end. */
  onResizing: (columns: GridColumn[] | undefined) => void;
  onArrange: (columns: GridColumn[]) => void;
}

/** A heading sorts when pressed, and can be dragged to another place or by its edge. */
export function GridHead({ columns, params, hasAll, onSelectAll, onResizing, onArrange }: GridHeadProps): ReactElement {
  const dragged = useRef<number>(undefined);
  const grip = useRef<{ x: number; width: number }>(undefined);
  const { key: sorted, direction } = params.shownSort;
  const Arrow = direction === 'asc' ? UpIcon : DownIcon;

  function takeEdge(event: PointerEvent, width: number): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, width };
  }
  function dropEdge(): void {
    grip.current = undefined;
    onArrange(columns);
    onResizing(undefined);
  }

  return (
    <div role="rowgroup" className="head">
      <div role="row" aria-rowindex={1}>
        {columns.map(({ key, label, width, isFigure }, at) => (
          <div
            key={key}
            role="columnheader"
            aria-label={label}
            aria-sort={key === sorted ? `${direction}ending` : undefined}
            className={`cell ${at === 0 ? 'name' : ''} ${isFigure ? 'figure' : ''}`}
            onDragOver={(event) => at > 0 && dragged.current !== undefined && event.preventDefault()}
            onDrop={() => dragged.current !== undefined && onArrange(moved(columns, dragged.current, at))}
          >
            {at === 0 && (
              <label className="tick">
                <input
                  type="checkbox"
                  aria-label={t`Select all`}
                  checked={hasAll}
                  onChange={() => onSelectAll(!hasAll)}
                />
              </label>
            )}
            <button
              type="button"
              title={label}
              draggable={at > 0}
              onDragStart={() => (dragged.current = at)}
              onDragEnd={() => (dragged.current = undefined)}
              onClick={() =>
                params.update({ sort: key, order: key === sorted && direction === 'asc' ? 'desc' : 'asc' })
              }
            >
              {key === sorted && <Arrow />} {label}
            </button>
            <span
              className="edge"
              onPointerDown={(event) => takeEdge(event, width)}
              onPointerMove={({ clientX }) =>
                grip.current && onResizing(resized(columns, key, grip.current.width + clientX - grip.current.x))
              }
              onLostPointerCapture={dropEdge}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
