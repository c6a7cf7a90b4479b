import { gridStep, middleOf } from '@contract/map';
import L from 'leaflet';
import { useEffect, useEffectEvent } from 'react';
import { useMediaCookie } from '../photos/useMediaCookie';
import { classes, pinOf, type Plane, useLayers } from './layers';
import { asText } from './LeafletMap';
import { type MapData, pointsOf, type Thing } from './mapThings';

export const PLAN_OPTIONS: L.MapOptions = { crs: L.CRS.Simple, minZoom: -5, maxZoom: 5, zoomSnap: 0.1 };

const TOP_LEFT = { x: 0, y: 0 };
const BOTTOM_RIGHT = { x: 1, y: 1 };

function gridOf({ at }: Plane, widthMetres: number, lengthMetres: number): L.Layer[] {
  const step = gridStep(Math.max(widthMetres, lengthMetres));
  const shares = (metres: number): number[] =>
    Array.from({ length: Math.floor(metres / step) + 1 }, (_, line) => (line * step) / metres);
  const lines = [
    ...shares(widthMetres).map((x) => [at({ x, y: 0 }), at({ x, y: 1 })]),
    ...shares(lengthMetres).map((y) => [at({ x: 0, y }), at({ x: 1, y })]),
  ];
  const under = { interactive: false, pane: 'tilePane' };
  return [
    L.rectangle(L.latLngBounds(at(TOP_LEFT), at(BOTTOM_RIGHT)), { ...under, className: 'paper' }),
    L.polyline(lines, { ...under, className: 'rule' }),
  ];
}

interface PlanLayersProps {
  map: L.Map;
  plane: Plane;
  data: MapData;
  chosen: Thing | undefined;
  onChoose: (thing: Thing) => void;
}

/** The picture or grid, and over it the shapes and pins. */
export function PlanLayers({ map, plane, data, chosen, onChoose }: PlanLayersProps): null {
  const { picture, widthMetres, lengthMetres, shapes, plants } = data;
  const url = useMediaCookie() ? picture?.url : undefined;

  useEffect(() => void map.fitBounds(L.latLngBounds(plane.at(TOP_LEFT), plane.at(BOTTOM_RIGHT))), [map, plane]);
  useLayers(
    map,
    () =>
      url
        ? [L.imageOverlay(url, L.latLngBounds(plane.at(TOP_LEFT), plane.at(BOTTOM_RIGHT)), { pane: 'tilePane' })]
        : gridOf(plane, widthMetres, lengthMetres),
    [plane, url, widthMetres, lengthMetres],
  );

  useLayers(
    map,
    () => [
      ...shapes.flatMap(({ locationId: id, name, corners, matches }) => {
        const className = classes({ mark: true, lit: matches > 0, chosen: id === chosen?.id });
        const top = { x: middleOf(corners).x, y: Math.min(...corners.map(({ y }) => y)) };
        return [
          L.polygon(corners.map(plane.at), { className }).on('click', () => onChoose({ kind: 'location', id, name })),
          L.tooltip(plane.at(top), { permanent: true, direction: 'center', className: 'name', opacity: 1 }).setContent(
            asText(name),
          ),
        ];
      }),
      ...plants
        .toReversed()
        .flatMap((plant) => (plant.pin ? pinOf(plant, plane.at(plant.pin), chosen?.id, onChoose) : [])),
    ],
    [plane, shapes, plants, chosen?.id, onChoose],
  );

  const bringIntoView = useEffectEvent(() => {
    const points = chosen ? pointsOf(data, chosen) : [];
    if (points.length > 0) map.panInside(plane.at(middleOf(points)), { padding: [20, 20], animate: false });
  });
  useEffect(() => bringIntoView(), [chosen?.id]);
  return null;
}
