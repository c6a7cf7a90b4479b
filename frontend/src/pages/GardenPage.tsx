import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { ChoresSection } from '../features/ground/ChoresSection';
import { GroundPhotosSection } from '../features/ground/GroundPhotosSection';
import { NotesSection } from '../features/ground/NotesSection';
import { PlaceButtons } from '../features/ground/PlaceButtons';
import { WeatherSection } from '../features/ground/WeatherSection';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

export function GardenPage(): ReactElement {
  usePageTitle(t`The garden`);
  return (
    <>
      <PageHeader
        title={t`The garden`}
        subtitle={t`The tasks, notes and photos that belong to no one plant.`}
        back={{ to: paths.locations, label: t`All locations` }}
      />
      <Stack spacing={2.5}>
        <PlaceButtons place={null} />
        <WeatherSection />
        <ChoresSection locationId={undefined} />
        <NotesSection title={t`Notes`} filter={{}} />
        <GroundPhotosSection locationId={undefined} />
      </Stack>
    </>
  );
}
