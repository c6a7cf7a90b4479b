import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useDeferredValue } from 'react';
import { errorMessage } from '../../lib/errors';
import { usePageInRange } from '../../lib/usePageInRange';
import { CardGrid } from '../../ui/CardGrid';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { CardsSkeleton } from '../../ui/skeletons';
import type { Selection } from '../../ui/useSelection';
import { GonePlants, useGoneCount } from './GonePlants';
import { ListCount } from './ListCount';
import { KeepPlace } from './listPlace';
import { NoPlantsYet } from './NoPlantsYet';
import { NothingMatches } from './NothingMatches';
import { PlantCard } from './PlantCard';
import { type PlantListQuery, usePlantListQuery } from './plants.generated';
import { SelectMatchingButton } from './SelectMatchingButton';
import type { PlantListParams } from './usePlantListParams';

/** Fills the last row of a grid of two to six columns. */
const PLANTS_PER_PAGE = 60;

interface ListProps {
  params: PlantListParams;
  selection: Selection;
}

function Cards({
  plants: { items, total },
  params,
  selection,
}: ListProps & Pick<PlantListQuery, 'plants'>): ReactElement {
  if (total === 0) return <NothingMatches params={params} />;
  const ids = items.map((plant) => plant.id);
  const hasAll = ids.every((id) => selection.ids.has(id));
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', mt: -1, mb: 0.5 }}>
        <Typography role="status" variant="body2" color="textSecondary" sx={{ flex: '1 1 auto' }}>
          <ListCount total={total} params={params} />
        </Typography>
        <GonePlants params={params} />
        <Button size="small" onClick={() => selection.set(ids, !hasAll)}>
          {total > items.length && (hasAll ? t`Deselect this page` : t`Select this page`)}
          {total <= items.length && (hasAll ? t`Deselect all` : t`Select all`)}
        </Button>
        {total > items.length && <SelectMatchingButton params={params} total={total} selection={selection} />}
      </Box>
      <CardGrid>
        {items.map((plant) => (
          <PlantCard key={plant.id} plant={plant} selection={selection} />
        ))}
      </CardGrid>
      <KeepPlace />
      <Pagination page={params.page} pageSize={PLANTS_PER_PAGE} total={total} onChange={params.setPage} />
    </>
  );
}

interface PlantListProps extends ListProps {
  toolbar: ReactNode;
  /** Shown in place of the cards. */
  table: ReactElement | undefined;
}

export function PlantList({ params, selection, toolbar, table }: PlantListProps): ReactElement {
  const { filter, sort, page } = params;
  // The table fetches its own rows.
  const wanted = table
    ? { limit: 0, offset: 0 }
    : { sort, limit: PLANTS_PER_PAGE, offset: (page - 1) * PLANTS_PER_PAGE };
  const { data, previousData, error, refetch } = usePlantListQuery({ variables: { filter, ...wanted } });
  const goneCount = useGoneCount(params);
  usePageInRange(params, table ? undefined : data?.plants.total, PLANTS_PER_PAGE);
  // Deferred, so that sixty cards are drawn in slices and a slow phone still answers taps.
  const plants = useDeferredValue((data ?? previousData)?.plants);

  if (data?.plants.total === 0 && !goneCount && !params.isNarrowed) return <NoPlantsYet />;
  const cards = error ? (
    <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refetch} />
  ) : (
    <Outdated when={!data && plants !== undefined}>
      {plants ? <Cards plants={plants} params={params} selection={selection} /> : <CardsSkeleton />}
    </Outdated>
  );
  return (
    <>
      {toolbar}
      {table ?? cards}
    </>
  );
}
