import { skipToken } from '@apollo/client/react';
import { FAILED } from '@contract/messages';
import { GONE_STATUSES } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, Suspense, useDeferredValue } from 'react';
import { errorMessage } from '../../lib/errors';
import { lazyNamed } from '../../lib/lazyNamed';
import { plantCount } from '../../lib/plantCount';
import { usePageInRange } from '../../lib/usePageInRange';
import { CardGrid } from '../../ui/CardGrid';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../../ui/panels';
import { CardsSkeleton, LinesSkeleton } from '../../ui/skeletons';
import type { Selection } from '../../ui/useSelection';
import { GonePlants } from './GonePlants';
import { KeepPlace } from './listPlace';
import { NoPlantsYet } from './NoPlantsYet';
import { PlantCard } from './PlantCard';
import { type PlantListQuery, usePlantListQuery } from './plants.generated';
import { PlantToolbar } from './PlantToolbar';
import { SelectMatchingButton } from './SelectMatchingButton';
import type { PlantListParams } from './usePlantListParams';

const PlantTable = lazyNamed('PlantTable', () => import('./PlantTable'));

/** Fills the last row of a grid of two to six columns. */
const PLANTS_PER_PAGE = 60;

interface ResultsProps {
  plants: PlantListQuery['plants'];
  params: PlantListParams;
  selection: Selection;
  gone: ReactElement;
}

function Results({ plants: { items, total }, params, selection, gone }: ResultsProps): ReactElement {
  if (total === 0) {
    return (
      <EmptyPanel
        title={t`No plants match`}
        action={
          <>
            {(params.filter.search || params.filterCount > 0) && (
              <Button onClick={params.clearFilters}>{t`Clear search and filters`}</Button>
            )}
            {gone}
          </>
        }
      />
    );
  }
  const ids = items.map((plant) => plant.id);
  const hasAll = ids.every((id) => selection.ids.has(id));
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', mt: -1, mb: 0.5 }}>
        <Typography role="status" variant="body2" color="textSecondary" sx={{ flex: '1 1 auto' }}>
          {plantCount(total)}
        </Typography>
        {gone}
        <Button size="small" onClick={() => selection.set(ids, !hasAll)}>
          {total > items.length && (hasAll ? t`Deselect this page` : t`Select this page`)}
          {total <= items.length && (hasAll ? t`Deselect all` : t`Select all`)}
        </Button>
        {total > items.length && <SelectMatchingButton filter={params.filter} total={total} selection={selection} />}
      </Box>
      {params.view === 'table' ? (
        <Suspense fallback={<LinesSkeleton />}>
          <PlantTable
            plants={items}
            selection={selection}
            sort={params.shownSort}
            onSort={({ key, direction }) => params.update({ sort: key, order: direction })}
          />
          <KeepPlace />
        </Suspense>
      ) : (
        <>
          <CardGrid>
            {items.map((plant) => (
              <PlantCard key={plant.id} plant={plant} selection={selection} />
            ))}
          </CardGrid>
          <KeepPlace />
        </>
      )}
      <Pagination page={params.page} pageSize={PLANTS_PER_PAGE} total={total} onChange={params.setPage} />
    </>
  );
}

export function PlantList({ params, selection }: Pick<ResultsProps, 'params' | 'selection'>): ReactElement {
  const { filter, filterCount, sort, page } = params;
  const { data, previousData, error, refetch } = usePlantListQuery({
    variables: { filter, sort, limit: PLANTS_PER_PAGE, offset: (page - 1) * PLANTS_PER_PAGE },
  });
  const goneCount = usePlantListQuery(
    params.isLivingOnly
      ? { variables: { filter: { ...filter, statuses: GONE_STATUSES }, limit: 0, offset: 0 } }
      : skipToken,
  ).data?.plants.total;
  usePageInRange(params, data?.plants.total, PLANTS_PER_PAGE);
  // Deferred, so that sixty cards are drawn in slices and a slow phone still answers taps.
  const plants = useDeferredValue((data ?? previousData)?.plants);

  if (data?.plants.total === 0 && !goneCount && !filter.search && filterCount === 0) return <NoPlantsYet />;
  return (
    <>
      <PlantToolbar params={params} />
      {error ? (
        <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refetch} />
      ) : (
        <Outdated when={!data && plants !== undefined}>
          {plants ? (
            <Results
              plants={plants}
              params={params}
              selection={selection}
              gone={<GonePlants count={goneCount} params={params} />}
            />
          ) : (
            <CardsSkeleton />
          )}
        </Outdated>
      )}
    </>
  );
}
