import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import L from 'leaflet';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { pinOf, useLayers } from './layers';
import { LeafletMap } from './LeafletMap';
import { useMapTilesQuery } from './map.generated';
import type { MapData, Thing } from './mapThings';

const OPTIONS: L.MapOptions = { maxZoom: 22 };
const USUAL_TILE_ZOOM = 19;

interface EarthMapProps {
  plants: MapData['plants'];
  chosen: Thing | undefined;
  onChoose: (thing: Thing) => void;
}

function EarthLayers({
  map,
  url,
  plants,
  chosen,
  onChoose,
}: EarthMapProps & { map: L.Map; url: string | undefined }): null {
  const located = plants.flatMap((plant) =>
    plant.coordinates ? { plant, place: L.latLng(plant.coordinates.latitude, plant.coordinates.longitude) } : [],
  );
  // Tile servers ask to be told which site is asking.
  const tiles = { ...OPTIONS, maxNativeZoom: USUAL_TILE_ZOOM, referrerPolicy: 'origin' } as const;
  useLayers(map, () => (url ? [L.tileLayer(url, tiles)] : []), [url]);
  useLayers(map, () => located.toReversed().map(({ plant, place }) => pinOf(plant, place, chosen?.id, onChoose)), [
    plants,
    chosen?.id,
    onChoose,
  ]);
  const showAll = useEffectEvent(() => {
    const bounds = L.latLngBounds(located.map(({ place }) => place));
    if (bounds.isValid()) map.fitBounds(bounds, { padding: [30, 30], maxZoom: USUAL_TILE_ZOOM });
  });
  useEffect(() => showAll(), [map]);
  return null;
}

/** The plants that have coordinates, over tiles if the operator has named a tile server. */
export function EarthMap(props: EarthMapProps): ReactElement {
  const tiles = useMapTilesQuery().data?.server.mapTiles;
  return (
    <div>
      <LeafletMap options={OPTIONS}>{(map) => <EarthLayers {...props} map={map} url={tiles?.url} />}</LeafletMap>
      <Typography variant="body2" color="textSecondary">
        {tiles ? tiles.credit : t`This server has no map tiles, so the plants are shown on a blank ground.`}
      </Typography>
    </div>
  );
}
