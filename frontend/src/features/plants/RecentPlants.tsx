import { FAILED } from '@contract/messages';
import { LIVING_STATUSES } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { CardGrid } from '../../ui/CardGrid';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { CardsSkeleton } from '../../ui/skeletons';
import { useIsMobile } from '../../ui/useIsMobile';
import { PlantCard } from './PlantCard';
import { usePlantListQuery } from './plants.generated';

export function RecentPlants(): ReactElement {
  const limit = useIsMobile() ? 2 : 6;
  const { data, error, refetch } = usePlantListQuery({
    variables: { filter: { statuses: LIVING_STATUSES }, sort: { by: 'CREATED_AT', order: 'DESC' }, limit, offset: 0 },
  });
  const toList = (
    <Button component={Link} to={paths.plants} size="small">
      {t`All plants`}
    </Button>
  );
  return (
    <Section bare title={t`Recently added`} action={toList}>
      {error && <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refetch} />}
      {!error && !data && <CardsSkeleton count={limit} />}
      <CardGrid>
        {data?.plants.items.map((plant) => (
          <PlantCard key={plant.id} plant={plant} />
        ))}
      </CardGrid>
    </Section>
  );
}
