import { t } from '@lingui/core/macro';
import FilterIcon from '@mui/icons-material/TuneOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Collapse from '@mui/material/Collapse';
import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { lazyNamed } from '../../lib/lazyNamed';
import { SearchField } from '../../ui/SearchField';
import { LinesSkeleton } from '../../ui/skeletons';
import type { PlantListParams } from './usePlantListParams';

const PlantFilters = lazyNamed('PlantFilters', () => import('./PlantFilters'));

interface PlantSearchBarProps {
  params: PlantListParams;
  /** Tools beside the search. */
  children?: ReactNode;
  /** More filters, under the usual ones. */
  conditions: ReactNode;
}

export function PlantSearchBar({ params, conditions, children }: PlantSearchBarProps): ReactElement {
  const { text, update, filterCount, view } = params;
  const [showsFilters, setShowsFilters] = useState(filterCount > 0 && view === 'grid');

  return (
    <>
      <Box sx={{ mb: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: { xs: '8px 0', sm: 1 } }}>
        <Box sx={{ flex: { xs: '1 1 100%', sm: '1 1 160px' } }}>
          <SearchField label={t`Search plants`} value={text('q')} onChange={(q) => update({ q }, { replace: true })} />
        </Box>
        <Button startIcon={<FilterIcon />} aria-expanded={showsFilters} onClick={() => setShowsFilters(!showsFilters)}>
          {filterCount > 0 ? t`Filters (${filterCount})` : t`Filters`}
        </Button>
        {children}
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
