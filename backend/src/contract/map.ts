/** A place on the map, as shares of its width and height from the top left. So a new picture keeps it. */
export interface MapPoint {
  x: number;
  y: number;
}

export const MAP_LIMITS = { corners: 40, pins: 5000, publicPins: 500, metres: 100_000, accuracyMetres: 1_000_000 };

export const USUAL_MAP_SIZE = { widthMetres: 20, lengthMetres: 15 };

const MOST_GRID_LINES = 40;

/** The side of a square of the plain grid, in metres. */
export const gridStep = (longestSide: number): number =>
  [1, 5, 10, 50, 100, 500, 1000].find((step) => longestSide / step <= MOST_GRID_LINES) ?? 5000;

export function middleOf(points: readonly MapPoint[]): MapPoint {
  const mean = (axis: keyof MapPoint): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Moves all the points alike, and only as far as keeps each on the map. */
export function shifted(points: readonly MapPoint[], by: MapPoint): MapPoint[] {
  const allowed = (axis: keyof MapPoint): number => {
    const values = points.map((point) => point[axis]);
    return Math.max(-Math.min(...values), Math.min(by[axis], 1 - Math.max(...values)));
  };
  const onMap = (share: number): number => Math.min(1, Math.max(0, Number(share.toFixed(5))));
  return points.map(({ x, y }) => ({ x: onMap(x + allowed('x')), y: onMap(y + allowed('y')) }));
}
