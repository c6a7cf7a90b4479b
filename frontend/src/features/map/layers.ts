// What is drawn on either kind of map.
import type { MapPoint } from '@contract/map';
import L from 'leaflet';
import { type DependencyList, useEffect } from 'react';
import { asText } from './LeafletMap';
import type { MapData, Thing } from './mapThings';

/** The plan is this many of Leaflet's units wide. */
const WIDTH = 1000;

export interface Plane {
  at: (point: MapPoint) => L.LatLng;
  pointAt: (place: L.LatLng) => MapPoint;
}

export const planeOf = (aspect: number): Plane => ({
  at: ({ x, y }) => L.latLng(-y * WIDTH * aspect, x * WIDTH),
  pointAt: ({ lat, lng }) => ({ x: lng / WIDTH, y: -lat / WIDTH / aspect }),
});

/** Keeps layers on the map, and makes them anew when what they depend on changes. */
export function useLayers(map: L.Map, make: () => L.Layer[], dependencies: DependencyList): void {
  useEffect(() => {
    const group = L.layerGroup(make()).addTo(map);
    return (): void => void group.remove();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The caller lists them
  }, [map, ...dependencies]);
}

export const classes = (names: Record<string, boolean>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');

export function pinOf(
  { plantId: id, name, isMatch, hasMoved }: MapData['plants'][number],
  place: L.LatLng,
  chosenId: string | undefined,
  onChoose: (thing: Thing) => void,
): L.Layer {
  const className = classes({ mark: true, pin: true, lit: isMatch, moved: hasMoved, chosen: id === chosenId });
  return L.circleMarker(place, { radius: isMatch || id === chosenId ? 12 : 9, className })
    .bindTooltip(asText(name), { direction: 'top' })
    .on('click', () => onChoose({ kind: 'plant', id, name }));
}
