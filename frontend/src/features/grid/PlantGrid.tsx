import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import type { ReactElement, ReactNode } from 'react';
import { errorMessage } from '../../lib/errors';
import { useCanEdit } from '../../lib/useCollection';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import type { Selection } from '../../ui/useSelection';
import { GonePlants } from '../plants/GonePlants';
import { NothingMatches } from '../plants/NothingMatches';
import { SelectMatchingButton } from '../plants/SelectMatchingButton';
import type { PlantListParams } from '../plants/usePlantListParams';
import { type Columns, useColumns } from './columns';
import { DeletedFieldPanel, deletedFieldsIn } from './DeletedFieldPanel';
import { Figures, groupName } from './Figures';
import { GridTable } from './GridTable';
import { RefusedCells } from './RefusedCells';
import { useCellEdits } from './useCellEdits';
import { useLines } from './useLines';

const FOOT = {
  flex: 'none',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
  minHeight: 28,
  typography: 'body2',
  overflowWrap: 'anywhere',
  '& button': { py: 0 },
};

interface PlantGridProps {
  params: PlantListParams;
  selection: Selection;
}

function Grid({ params, selection, columns }: PlantGridProps & { columns: Columns }): ReactElement {
  const canEdit = useCanEdit();
  const shown = canEdit ? columns.shown : columns.shown.map((column) => ({ ...column, isEditable: false }));
  const sums = shown.filter(({ isFigure }) => isFigure);
  const [edits, { drafts, undo, redo }] = useCellEdits(shown.map(({ key }) => key));
  const { lines, whole, groupCount, isOutdated, isHeld, refresh, error } = useLines(
    params,
    sums.map(({ key }) => key),
    edits,
  );
  const grouped = columns.all.find(({ key }) => key === params.groupBy);
  const refused = [...drafts.values()].filter(({ problem }) => problem);

  const renderFoot = (fillDown: (() => void) | undefined): ReactNode => (
    <Box sx={FOOT}>
      <Box role="status" sx={{ fontWeight: 600 }}>
        {whole && <Figures group={whole} sums={sums} />}
      </Box>
      <GonePlants params={params} />
      {grouped && whole && <SelectMatchingButton params={params} total={whole.count} selection={selection} />}
      <Box sx={{ flex: 1, textAlign: 'end', color: 'text.secondary', whiteSpace: 'nowrap' }}>
        {drafts.size > refused.length ? t`Saving...` : drafts.size === 0 && undo.length > 0 && t`Saved`}
      </Box>
      {canEdit && (
        <>
          <Button size="small" disabled={!fillDown} onClick={fillDown}>
            {t`Fill down`}
          </Button>
          <Button size="small" disabled={undo.length === 0} onClick={() => edits.step('undo')}>
            {t`Undo`}
          </Button>
          <Button size="small" disabled={redo.length === 0} onClick={() => edits.step('redo')}>
            {t`Redo`}
          </Button>
        </>
      )}
      <Button size="small" disabled={!isHeld} onClick={refresh}>
        {t`Sort and filter again`}
      </Button>
    </Box>
  );

  return (
    <Box
      aria-busy={isOutdated}
      sx={{
        gridRow: 3,
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        minHeight: 0,
        maxHeight: 'calc(100dvh - 72px)',
      }}
    >
      {isOutdated && lines && (
        <LinearProgress
          aria-label={t`Loading results`}
          sx={{ position: 'absolute', inset: '-4px 0 auto', height: 3 }}
        />
      )}
      {error !== undefined && <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refresh} />}
      {error === undefined && !lines && <LinesSkeleton />}
      {error === undefined && lines?.length === 0 && <NothingMatches params={params} />}
      {lines && lines.length > 0 && (
        <GridTable
          {...{ lines, params, selection, edits, drafts, renderFoot }}
          columns={shown}
          onArrange={columns.arrange}
          renderGroup={(group) => (
            <>
              <Box
                component="strong"
                sx={{ width: 'calc(var(--name) - 30px)', overflow: 'hidden', textOverflow: 'ellipsis' }}
              >
                {grouped && groupName(grouped, group)}
              </Box>{' '}
              <Figures group={group} sums={sums} />
            </>
          )}
        />
      )}
      <RefusedCells refused={refused} columns={columns.all} edits={edits} />
      <Pagination page={params.page} pageSize={PAGE_SIZE.max} total={groupCount} onChange={params.setPage} />
    </Box>
  );
}

/** My Plants as a table that can be edited in place. */
export function PlantGrid(props: PlantGridProps): ReactElement {
  const { columns, error, retry } = useColumns(props.params);
  if (!columns) {
    return error ? <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={retry} /> : <LinesSkeleton />;
  }
  const deleted = deletedFieldsIn(props.params, columns);
  if (deleted.length > 0) return <DeletedFieldPanel params={props.params} keys={deleted} />;
  return <Grid {...props} columns={columns} />;
}
