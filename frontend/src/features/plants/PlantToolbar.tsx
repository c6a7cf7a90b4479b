import { t } from '@lingui/core/macro';
import GridIcon from '@mui/icons-material/GridViewOutlined';
import TableIcon from '@mui/icons-material/TableRowsOutlined';
import Box from '@mui/material/Box';
import ToggleButton from '@mui/material/ToggleButton';
import { type ReactElement, type ReactNode, Suspense } from 'react';
import { askBeforeLeaving, SCREEN } from '../../lib/unsavedWork';
import { PlantSearchBar } from './PlantSearchBar';
import { PlantSortMenu } from './PlantSortMenu';
import type { PlantListParams } from './usePlantListParams';

/** Not `ToggleButtonGroup`, which renders again as it mounts and so pulls the screen's effects into its commit. */
const JOINED = {
  display: 'flex',
  ml: 'auto',
  '& > :first-of-type': { borderTopRightRadius: 0, borderBottomRightRadius: 0 },
  '& > :last-of-type': {
    borderTopLeftRadius: 0,
    borderBottomLeftRadius: 0,
    borderLeftColor: 'transparent',
    ml: '-1px',
  },
};

interface PlantToolbarProps {
  params: PlantListParams;
  tableTools: ReactNode;
  /** More filters, under the usual ones. */
  conditions: ReactNode;
}

export function PlantToolbar({ params, tableTools, conditions }: PlantToolbarProps): ReactElement {
  const { update, view } = params;
  const show = (next: string): void => askBeforeLeaving(SCREEN, () => update({ view: next }));
  return (
    <PlantSearchBar params={params} conditions={conditions}>
      {view === 'table' ? <Suspense>{tableTools}</Suspense> : <PlantSortMenu params={params} />}
      <Box role="group" aria-label={t`View`} sx={JOINED}>
        <ToggleButton
          size="small"
          value="grid"
          selected={view === 'grid'}
          aria-label={t`Grid view`}
          onClick={() => show('')}
        >
          <GridIcon />
        </ToggleButton>
        <ToggleButton
          size="small"
          value="table"
          selected={view === 'table'}
          aria-label={t`Table view`}
          onClick={() => show('table')}
        >
          <TableIcon />
        </ToggleButton>
      </Box>
    </PlantSearchBar>
  );
}
