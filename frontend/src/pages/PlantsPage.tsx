import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import { type ReactElement, Suspense } from 'react';
import { useNoteListing } from '../features/plants/listPlace';
import { PlantList } from '../features/plants/PlantList';
import { PlantToolbar } from '../features/plants/PlantToolbar';
import { usePlantListParams } from '../features/plants/usePlantListParams';
import { TransferButtons } from '../features/transfer/TransferButtons';
import { lazyNamed } from '../lib/lazyNamed';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { LinesSkeleton } from '../ui/skeletons';
import { useSelection } from '../ui/useSelection';

const BulkBar = lazyNamed('BulkBar', () => import('../features/bulk/BulkBar'));
const PlantGrid = lazyNamed('PlantGrid', () => import('../features/grid/PlantGrid'));
const GridTools = lazyNamed('GridTools', () => import('../features/grid/GridTools'));
const Conditions = lazyNamed('Conditions', () => import('../features/grid/Conditions'));

/* eslint-disable lingui/no-unlocalized-strings -- It is CSS */
/** On a wide screen the table takes the whole window, with the heading and the toolbar on one line above it. */
const WIDE = '@media (min-width: 900px) and (min-height: 500px)';
const WHOLE_WINDOW = { [WIDE]: { '#main': { maxWidth: 'none', paddingBlock: '8px 0' } } };
const AROUND_TABLE = {
  [WIDE]: {
    display: 'grid',
    gridTemplate: 'auto auto minmax(160px, 1fr) / auto minmax(0, 1fr)',
    columnGap: 2,
    height: 'calc(100dvh - 73px)',
    '& h1': { fontSize: '1.4rem' },
    '& > *': { gridColumn: '1 / -1' },
    '& > :nth-of-type(-n + 2)': { gridColumn: 'auto', mb: 1 },
    '& > :nth-of-type(2) .MuiInputBase-root': { height: 40 },
    // Below the table, so that the first tick moves no row from under the pointer.
    '& > [role=region]': { gridRow: 4, position: 'static', my: 0.5 },
  },
};
/* eslint-enable lingui/no-unlocalized-strings */

export function PlantsPage(): ReactElement {
  usePageTitle(t`My Plants`);
  const params = usePlantListParams();
  useNoteListing(params);
  const selection = useSelection();
  const isTable = params.view === 'table';
  const toolbar = (
    <PlantToolbar
      params={params}
      tableTools={<GridTools params={params} />}
      conditions={<Conditions params={params} />}
    />
  );
  const table = (
    <Suspense fallback={<LinesSkeleton />}>
      <PlantGrid params={params} selection={selection} />
    </Suspense>
  );
  return (
    <Box sx={isTable ? AROUND_TABLE : undefined}>
      {isTable && <GlobalStyles styles={WHOLE_WINDOW} />}
      <PageHeader title={t`My Plants`} actions={<TransferButtons />} />
      <PlantList params={params} selection={selection} toolbar={toolbar} table={isTable ? table : undefined} />
      <Suspense>{selection.ids.size > 0 && <BulkBar selection={selection} />}</Suspense>
    </Box>
  );
}
