import { fits } from '@contract/fields';
import { t } from '@lingui/core/macro';
import BugIcon from '@mui/icons-material/PestControlOutlined';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { misfitWords } from '../fields/formatValue';
import { cellKey, type Draft } from './cellEdits';
import { formatCell, type GridColumn, typedForm } from './columns';
import type { GridPlantFragment } from './grid.generated';

export const CURRENT_CELL = 'current-cell';

interface PlantCellsProps {
  plant: GridPlantFragment;
  columns: GridColumn[];
  drafts: ReadonlyMap<string, Draft>;
  /** The column of the cursor, if it is in this row, and the editor that is open there. */
  current: number | undefined;
  editor: ReactNode;
  isMarked: (column: number) => boolean;
  isTicked: boolean;
  onTick: (withShift: boolean) => void;
}

const classesOf = (classes: Record<string, unknown>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

export function PlantCells(props: PlantCellsProps): ReactElement[] {
  const { plant, columns, drafts, current, editor, isMarked, isTicked, onTick } = props;
  return columns.map((column, at) => {
    const [value, draft] = [plant.cells[at] ?? '', drafts.get(cellKey({ plantId: plant.id, column: column.key }))];
    const text = draft ? typedForm(column.key, draft.text) : formatCell(column, value);
    const isUnfit = !draft && value !== '' && column.field && !fits(column.field, value);
    const why = draft?.problem ?? (isUnfit ? misfitWords(column.format) : undefined);
    return (
      <div
        key={column.key}
        id={at === current ? CURRENT_CELL : undefined}
        role={at === 0 ? 'rowheader' : 'gridcell'}
        data-column={at}
        aria-selected={isMarked(at)}
        aria-readonly={!column.isEditable}
        aria-invalid={draft?.problem ? true : undefined}
        aria-description={why}
        title={why ?? text}
        className={classesOf({
          cell: true,
          name: at === 0,
          figure: column.isFigure,
          fixed: !column.isEditable,
          marked: isMarked(at) && at !== current,
          current: at === current,
          open: at === current && editor,
          saving: draft && !draft.problem,
          refused: draft?.problem,
          unfit: isUnfit,
        })}
      >
        {at > 0 && text}
        {at === 0 && (
          <>
            <label className="tick">
              <input
                type="checkbox"
                tabIndex={-1}
                aria-label={t`Select ${{ name: plant.displayName }}`}
                checked={isTicked}
                onChange={({ nativeEvent }) => onTick(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)}
              />
            </label>
            <Link to={paths.plant(plant.id)} tabIndex={-1}>
              {text}
            </Link>
            {plant.openProblems.length > 0 && (
              <BugIcon color="error" titleAccess={plant.openProblems.map(({ name }) => name).join(', ')} />
            )}
          </>
        )}
        {at === current && editor}
      </div>
    );
  });
}
