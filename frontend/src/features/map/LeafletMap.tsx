import 'leaflet/dist/leaflet.css';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import L from 'leaflet';
import { type ReactElement, type ReactNode, type Ref, useCallback, useImperativeHandle, useState } from 'react';

/* eslint-disable lingui/no-unlocalized-strings -- It is CSS */
const FRAME = {
  height: { xs: '52dvh', md: 'calc(100dvh - 290px)' },
  minHeight: 280,
  border: 1,
  borderColor: 'divider',
  borderRadius: '12px',
  isolation: 'isolate',
  '&.leaflet-container': { bgcolor: 'background.sunken', font: 'inherit' },
  '& .paper': { fill: 'var(--mui-palette-background-paper)', fillOpacity: 1, stroke: 'none' },
  '& .rule': { stroke: 'var(--mui-palette-divider)', strokeWidth: 1 },
  '& .mark': { stroke: 'var(--mui-palette-primary-main)', fill: 'var(--mui-palette-primary-main)', strokeWidth: 2 },
  '& .pin': { stroke: 'var(--mui-palette-background-paper)', fillOpacity: 1 },
  '& .moved': { fillOpacity: 0.3, stroke: 'var(--mui-palette-primary-main)', strokeDasharray: '3 3' },
  '& .lit': { fill: '#e8590c' },
  '& .lit:not(.pin)': { stroke: '#e8590c', fillOpacity: 0.35 },
  '& .chosen': { stroke: 'var(--mui-palette-text-primary)', strokeWidth: 4 },
  '& .name': { p: 0, border: 0, boxShadow: 0, bgcolor: 'transparent', color: 'text.primary', fontWeight: 600 },
  '& .name::before': { display: 'none' },
  '& .name span': { px: 0.5, borderRadius: '4px', bgcolor: 'background.paper', fontSize: '0.75rem' },
  '& .handle': { borderRadius: '50%', border: 3, borderColor: 'text.primary', bgcolor: '#e8590c99' },
  '& .handle:focus-visible': { outline: '3px solid var(--mui-palette-info-main)' },
};
/* eslint-enable lingui/no-unlocalized-strings */

/** Leaflet would read a string as markup. */
export const asText = (text: string): HTMLElement =>
  Object.assign(document.createElement('span'), { textContent: text });

interface LeafletMapProps {
  ref?: Ref<L.Map | null>;
  /** Must not change. */
  options: L.MapOptions;
  /** Components that draw on the map. */
  children: (map: L.Map) => ReactNode;
}

export function LeafletMap({ ref, options, children }: LeafletMapProps): ReactElement {
  const [map, setMap] = useState<L.Map>();
  useImperativeHandle<L.Map | null, L.Map | null>(ref, () => map ?? null, [map]);
  const attach = useCallback(
    (element: HTMLDivElement) => {
      const made = L.map(element, { ...options, attributionControl: false, zoomControl: false, zoomAnimation: false });
      L.control.zoom({ zoomInTitle: t`Zoom in`, zoomOutTitle: t`Zoom out` }).addTo(made);
      setMap(made.setView([0, 0], 0));
      return (): void => void made.remove();
    },
    [options],
  );
  return (
    <Box sx={{ '& > div': FRAME }}>
      <div ref={attach} role="application" aria-label={t`Map`} />
      {map && children(map)}
    </Box>
  );
}
