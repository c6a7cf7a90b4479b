import { t } from '@lingui/core/macro';
import GridIcon from '@mui/icons-material/GridViewOutlined';
import TableIcon from '@mui/icons-material/TableRowsOutlined';
import FilterIcon from '@mui/icons-material/TuneOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Collapse from '@mui/material/Collapse';
import ToggleButton from '@mui/material/ToggleButton';
import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { lazyNamed } from '../../lib/lazyNamed';
import { askBeforeLeaving, SCREEN } from '../../lib/unsavedWork';
import { SearchField } from '../../ui/SearchField';
import { LinesSkeleton } from '../../ui/skeletons';
import { PlantSortMenu } from './PlantSortMenu';
import type { PlantListParams } from './usePlantListParams';

const PlantFilters = lazyNamed('PlantFilters', () => import('./PlantFilters'));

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
  const { text, update, filterCount, view } = params;
  const [showsFilters, setShowsFilters] = useState(filterCount > 0 && view === 'grid');
  const show = (next: string): void => askBeforeLeaving(SCREEN, () => update({ view: next }));

  return (
    <>
      <Box sx={{ mb: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: { xs: '8px 0', sm: 1 } }}>
        <Box sx={{ flex: { xs: '1 1 100%', sm: '1 1 160px' } }}>
          <SearchField label={t`Search plants`} value={text('q')} onChange={(q) => update({ q }, { replace: true })} />
        </Box>
        <Button startIcon={<FilterIcon />} aria-expanded={showsFilters} onClick={() => setShowsFilters(!showsFilters)}>
          {filterCount > 0 ? t`Filters (${filterCount})` : t`Filters`}
        </Button>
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
      </Box>
      <Collapse in={showsFilters} unmountOnExit>
        <Box sx={{ mb: 2, p: 2, borderRadius: '12px', bgcolor: 'background.sunken' }}>
          <Suspense fallback={<LinesSkeleton lines={1} />}>
            <PlantFilters params={params} />
            <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
              {conditions}
              {filterCount > 0 && (
                <Button onClick={params.clearFilters} sx={{ mt: 1, mb: -1 }}>
                  {t`Clear Filters`}
                </Button>
              )}
            </Box>
          </Suspense>
        </Box>
      </Collapse>
    </>
  );
}
