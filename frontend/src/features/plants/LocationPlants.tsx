import { FAILED } from '@contract/messages';
import { LIVING_STATUSES } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { usePageInRange } from '../../lib/usePageInRange';
import { useUrlParams } from '../../lib/useUrlParams';
import { CardGrid } from '../../ui/CardGrid';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { CardsSkeleton } from '../../ui/skeletons';
import { PlantCard } from './PlantCard';
import { usePlantListQuery } from './plants.generated';

const PER_PAGE = 60;

/** The plants in a location and in those inside it. */
export function LocationPlants({ locationId }: { locationId: string }): ReactElement {
  const params = useUrlParams();
  const { data, previousData, error, refetch } = usePlantListQuery({
    variables: {
      filter: { locationId, statuses: LIVING_STATUSES },
      sort: { by: 'NAME' },
      limit: PER_PAGE,
      offset: (params.page - 1) * PER_PAGE,
    },
  });
  usePageInRange(params, data?.plants.total, PER_PAGE);
  const plants = (data ?? previousData)?.plants;
  const isEmpty = plants?.total === 0;
  const toList = (
    <Button component={Link} to={isEmpty ? paths.plants : paths.plantsWith({ locationId })} size="small">
      {t`Open in My Plants`}
    </Button>
  );
  return (
    <Section bare title={t`Plants`} action={toList}>
      {error && <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refetch} />}
      {!error && !plants && <CardsSkeleton />}
      {isEmpty && (
        <EmptyPanel title={t`No plants here yet`}>{t`Select some in My Plants and move them here.`}</EmptyPanel>
      )}
      <Outdated when={!data && !error && plants !== undefined}>
        <CardGrid>
          {plants?.items.map((plant) => (
            <PlantCard key={plant.id} plant={plant} />
          ))}
        </CardGrid>
      </Outdated>
      <Pagination page={params.page} pageSize={PER_PAGE} total={plants?.total ?? 0} onChange={params.setPage} />
    </Section>
  );
}
