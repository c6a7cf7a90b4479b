import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { RecordLoader } from '../../ui/RecordLoader';
import { type PlantDetailsFragment, usePlantByIdQuery } from './plants.generated';

interface PlantLoaderProps {
  id: string;
  children: (plant: PlantDetailsFragment) => ReactElement;
}

export function PlantLoader({ id, children }: PlantLoaderProps): ReactElement {
  const query = usePlantByIdQuery({ variables: { id } });
  const toList = (
    <Button component={Link} to={paths.plants} variant="contained">
      {t`Go to My Plants`}
    </Button>
  );
  return (
    <RecordLoader
      id={id}
      record={(query.data ?? query.previousData)?.plant}
      query={query}
      missing={{ title: t`Plant not found`, action: toList }}
      failure={FAILED.getPlant}
    >
      {children}
    </RecordLoader>
  );
}
