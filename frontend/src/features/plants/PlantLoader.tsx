import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { errorCode, errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { useFollowCollection } from '../../lib/useCollection';
import { EmptyPanel, ErrorPanel } from '../../ui/panels';
import { PageSkeleton } from '../../ui/skeletons';
import { type PlantDetailsFragment, usePlantByIdQuery } from './plants.generated';

interface PlantLoaderProps {
  id: string;
  children: (plant: PlantDetailsFragment) => ReactElement;
}

/** Shows a screen about one plant once it has loaded, and otherwise why it has not. */
export function PlantLoader({ id, children }: PlantLoaderProps): ReactElement {
  const { data, previousData, loading, error, refetch } = usePlantByIdQuery({ variables: { id } });
  // While the plant is fetched again its screen stays, with whatever is being typed on it.
  const plant = (data ?? previousData)?.plant;
  useFollowCollection(plant?.collectionId);

  if (errorCode(error) === 'NOT_FOUND' || (!plant && !loading && !error)) {
    const toList = (
      <Button component={Link} to={paths.plants} variant="contained">
        {t`Go to My Plants`}
      </Button>
    );
    return (
      <EmptyPanel title={t`Plant not found`} action={toList}>
        {t`It may have been deleted, or it belongs to another collection.`}
      </EmptyPanel>
    );
  }
  if (plant?.id === id) return children(plant);
  return error ? <ErrorPanel message={errorMessage(error, FAILED.getPlant)} onRetry={refetch} /> : <PageSkeleton />;
}
