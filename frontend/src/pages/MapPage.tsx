import { skipToken } from '@apollo/client/react';
import { MAP_LIMITS } from '@contract/map';
import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Conditions } from '../features/grid/Conditions';
import { useGardenMapQuery, usePlantToPlaceQuery } from '../features/map/map.generated';
import { MapScreen } from '../features/map/MapScreen';
import { MapSheetDialog } from '../features/map/MapSheetDialog';
import type { MapData } from '../features/map/mapThings';
import { PlantSearchBar } from '../features/plants/PlantSearchBar';
import { usePlantListParams } from '../features/plants/usePlantListParams';
import { download } from '../lib/download';
import { errorMessage } from '../lib/errors';
import { usePageTitle } from '../lib/usePageTitle';
import { announce } from '../ui/announce';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';
import { LinesSkeleton } from '../ui/skeletons';

/** Says in words what is lit up. */
function Matches({ data: { plants, shapes } }: { data: MapData }): ReactElement {
  const pins = plants.filter(({ isMatch }) => isMatch).length;
  const places = shapes.filter(({ matches }) => matches > 0).map(({ name, matches }) => `${name} (${matches})`);
  const counted = plural(pins, { 0: 'No pin matches', one: '# pin matches', other: '# pins match' });
  return (
    <Typography role="status" color="textSecondary" sx={{ mb: 1, overflowWrap: 'anywhere' }}>
      {[counted, ...places].join(' · ')}
    </Typography>
  );
}

export function MapPage(): ReactElement {
  usePageTitle(t`Map`);
  const params = usePlantListParams();
  const [isChanging, setChanging] = useState(false);
  const plantId = params.text('plant');
  const shown = usePlantToPlaceQuery(plantId ? { variables: { id: plantId } } : skipToken);
  const plant = shown.data?.plant;
  const onlyPlant = plantId ? { ids: [plantId] } : undefined;
  const query = useGardenMapQuery({ variables: { filter: params.isNarrowed ? params.filter : onlyPlant } });
  const data = (query.data ?? query.previousData)?.gardenMap;

  const exportIt = (): void =>
    announce(
      download(`/api/exports/plants.geojson?${new URLSearchParams({ view: params.viewQuery })}`, 'plants.geojson'),
      () => undefined,
      msg`Failed to make the export`,
    );
  const actions = (
    <>
      <ForEditors>
        <Button variant="outlined" onClick={() => setChanging(true)}>{t`Picture and size`}</Button>
      </ForEditors>
      {data?.plants.some(({ coordinates }) => coordinates) && <Button onClick={exportIt}>{t`Export GeoJSON`}</Button>}
    </>
  );
  return (
    <>
      <PageHeader title={t`Map`} actions={actions} />
      <PlantSearchBar params={params} conditions={<Conditions params={params} />} />
      {query.error && (
        <ErrorPanel message={errorMessage(query.error, msg`Failed to load the map`)} onRetry={query.refetch} />
      )}
      {data && (params.isNarrowed || plantId) && <Matches data={data} />}
      {data && (plant || !shown.loading) ? (
        <MapScreen
          key={plantId}
          data={data}
          first={plant ? { kind: 'plant', id: plant.id, name: plant.displayName } : undefined}
        />
      ) : (
        !query.error && <LinesSkeleton lines={6} />
      )}
      {data?.plants.length === MAP_LIMITS.pins && (
        <Typography color="textSecondary">{t`Not every pin is shown. Search or filter to see the others.`}</Typography>
      )}
      {data && isChanging && <MapSheetDialog data={data} onClose={() => setChanging(false)} />}
    </>
  );
}
