import { type MapPoint, middleOf, shifted } from '@contract/map';
import { t } from '@lingui/core/macro';
import L from 'leaflet';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { type Plane, useLayers } from './layers';
import { centredOn } from './mapThings';

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const [STEP_PIXELS, LONG_STEP_PIXELS] = [4, 40];

const handleFor = (title: string, size: number): L.Marker =>
  L.marker([0, 0], { title, draggable: true, icon: L.divIcon({ className: 'handle', iconSize: [size, size] }) });

interface DraftLayersProps {
  map: L.Map;
  plane: Plane;
  /** One for a pin. */
  points: MapPoint[];
  onChange: (points: MapPoint[]) => void;
}

/** A pin or a shape that is being placed. A tap, a drag or the arrow keys move it, and each corner has a handle. */
export function DraftLayers({ map, plane, points, onChange }: DraftLayersProps): null {
  const cornerCount = points.length > 1 ? points.length : 0;
  // The first moves it all. They are kept while they move, or a drag and the focus would be lost.
  const handles = useMemo(
    () => [
      handleFor(t`Move it`, 32),
      ...Array.from({ length: cornerCount }, (_, at) => handleFor(t`Corner ${{ number: at + 1 }}`, 24)),
    ],
    [cornerCount],
  );
  useEffect(() => {
    [middleOf(points), ...points].forEach((point, at) => handles[at]?.setLatLng(plane.at(point)));
  }, [handles, plane, points]);
  useLayers(map, () => handles, [handles]);
  useLayers(
    map,
    () => (cornerCount ? [L.polygon(points.map(plane.at), { className: 'mark lit', interactive: false })] : []),
    [plane, points],
  );

  const move = useEffectEvent((handle: number, to: L.LatLng) => {
    const point = plane.pointAt(to);
    onChange(
      handle === 0 ? centredOn(points, point) : points.toSpliced(handle - 1, 1, ...shifted([point], { x: 0, y: 0 })),
    );
  });
  useEffect(() => {
    // A drag that is let go beside its handle ends in a click on the map, which is no tap.
    let hasJustDragged = false;
    const onDragEnd = (): void => {
      hasJustDragged = true;
      setTimeout(() => (hasJustDragged = false));
    };
    const onTap = ({ latlng }: L.LeafletMouseEvent): void => void (hasJustDragged || move(0, latlng));
    const stops = handles.map((handle, at) => {
      const onDrag = (): void => move(at, handle.getLatLng());
      const onKey = ({ originalEvent: event }: L.LeafletKeyboardEvent): void => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        const by = L.point(step).multiplyBy(event.shiftKey ? LONG_STEP_PIXELS : STEP_PIXELS);
        move(at, map.unproject(map.project(handle.getLatLng()).add(by)));
      };
      const listeners = { drag: onDrag, dragend: onDragEnd, keydown: onKey };
      handle.on(listeners);
      return () => handle.off(listeners);
    });
    map.on('click', onTap);
    handles[0]?.getElement()?.focus();
    return (): void => {
      map.off('click', onTap);
      for (const stop of stops) stop();
    };
  }, [map, handles]);
  return null;
}
