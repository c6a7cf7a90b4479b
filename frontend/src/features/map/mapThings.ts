import { type MapPoint, middleOf, shifted } from '@contract/map';
import type { GardenMapQuery } from './map.generated';

export type MapData = GardenMapQuery['gardenMap'];

/** A plant or a location. It has no points while it is not on the map. */
export interface Thing {
  kind: 'plant' | 'location';
  id: string;
  name: string;
}

export function pointsOf({ plants, shapes }: MapData, { kind, id }: Thing): MapPoint[] {
  const pin = plants.find(({ plantId }) => plantId === id)?.pin;
  const points = kind === 'plant' ? pin && [pin] : shapes.find(({ locationId }) => locationId === id)?.corners;
  return (points ?? []).map(({ x, y }) => ({ x, y }));
}

/** The map's height as a share of its width. */
export const aspectOf = ({ picture, widthMetres, lengthMetres }: MapData): number =>
  picture ? picture.height / picture.width : lengthMetres / widthMetres;

export function centredOn(points: readonly MapPoint[], { x, y }: MapPoint): MapPoint[] {
  const middle = middleOf(points);
  return shifted(points, { x: x - middle.x, y: y - middle.y });
}

/** A first shape for a location: to scale, if it is a bed with a size. */
export function rectangleFor(
  map: MapData,
  bed: { lengthCm: number | null; widthCm: number | null } | undefined,
): MapPoint[] {
  const share = (cm: number | null | undefined, metres: number): number => (cm ? Math.min(1, cm / 100 / metres) : 0.2);
  const [x, y] = [share(bed?.lengthCm, map.widthMetres), share(bed?.widthCm, map.widthMetres * aspectOf(map))];
  return [
    { x: 0, y: 0 },
    { x, y: 0 },
    { x, y },
    { x: 0, y },
  ];
}

/** Splits the longest side. */
export function withAnotherCorner(corners: readonly MapPoint[]): MapPoint[] {
  const [longest] = corners
    .map((from, at) => {
      const to = corners[(at + 1) % corners.length] ?? from;
      return { at, middle: middleOf([from, to]), length: Math.hypot(to.x - from.x, to.y - from.y) };
    })
    .sort((a, b) => b.length - a.length);
  return longest ? corners.toSpliced(longest.at + 1, 0, longest.middle) : [];
}
