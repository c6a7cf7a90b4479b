import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { BedSections } from '../features/ground/BedSections';
import { ChoresSection } from '../features/ground/ChoresSection';
import { GroundPhotosSection } from '../features/ground/GroundPhotosSection';
import { NotesSection } from '../features/ground/NotesSection';
import { PlaceButtons } from '../features/ground/PlaceButtons';
import { AddLocationButton } from '../features/locations/AddLocationButton';
import { LocationMenu } from '../features/locations/LocationMenu';
import { useLocationWithChildrenQuery } from '../features/locations/locations.generated';
import { locationSummary } from '../features/locations/locationSummary';
import { LocationPlants } from '../features/plants/LocationPlants';
import { TodaySection } from '../features/schedules/TodaySection';
import { errorCode, errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { plantCount } from '../lib/plantCount';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { PageSkeleton } from '../ui/skeletons';

function LocationScreen({ id }: { id: string }): ReactElement {
  const navigate = useNavigate();
  const { data, previousData, error, refetch } = useLocationWithChildrenQuery({ variables: { id } });
  const location = (data ?? previousData)?.location;
  usePageTitle(location?.path);

  if (errorCode(error) === 'NOT_FOUND') {
    const toList = (
      <Button component={Link} to={paths.locations}>
        {t`All locations`}
      </Button>
    );
    return <EmptyPanel title={t`Location not found`} action={toList} />;
  }
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to load the location`)} onRetry={refetch} />;
  if (!location) return <PageSkeleton />;

  const { parent, children } = location;
  return (
    <>
      <PageHeader
        title={location.name}
        subtitle={locationSummary(location)}
        back={
          parent
            ? { to: paths.location(parent.id), label: parent.path }
            : { to: paths.locations, label: t`All locations` }
        }
        actions={
          <>
            <AddLocationButton parent={location} />
            <LocationMenu location={location} onDeleting={() => void navigate(paths.locations, { replace: true })} />
          </>
        }
      />
      <Stack spacing={2.5}>
        {children.length > 0 && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, overflowWrap: 'anywhere' }}>
            {children.map((inner) => (
              <Button
                key={inner.id}
                component={Link}
                to={paths.location(inner.id)}
                sx={{ bgcolor: 'tint.leaf.bg', color: 'tint.leaf.fg' }}
              >
                {inner.name} ({plantCount(inner.livingCount)})
              </Button>
            ))}
          </Box>
        )}
        <PlaceButtons place={location} />
        {location.isBed && <BedSections location={location} />}
        <TodaySection locationId={id} />
        <ChoresSection locationId={id} />
        <NotesSection title={t`Notes`} filter={{ locationId: id }} />
        <GroundPhotosSection locationId={id} />
        <LocationPlants locationId={id} />
      </Stack>
    </>
  );
}

export function LocationPage(): ReactElement {
  const { id = '' } = useParams();
  return <LocationScreen key={id} id={id} />;
}
