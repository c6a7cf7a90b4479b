import type { MapPoint } from '@contract/map';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { Map as Leaflet } from 'leaflet';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { Section } from '../../ui/Section';
import { LocationPicker } from '../locations/LocationPicker';
import { PhotoTargetSearch } from '../photos/PhotoTargetSearch';
import { ChosenPanel } from './ChosenPanel';
import { DraftLayers } from './DraftLayers';
import { EarthMap } from './EarthMap';
import { planeOf } from './layers';
import { LeafletMap } from './LeafletMap';
import { aspectOf, type MapData, type Thing } from './mapThings';
import { PLAN_OPTIONS, PlanLayers } from './PlanLayers';
import { usePlacing } from './usePlacing';

const MIDDLE = { x: 0.5, y: 0.5 };

export function MapScreen({ data, first }: { data: MapData; first: Thing | undefined }): ReactElement {
  const [chosen, setChosen] = useState(first);
  const placing = usePlacing();
  const { draft, setDraft } = placing;
  const aspect = aspectOf(data);
  const plane = useMemo(() => planeOf(aspect), [aspect]);
  const plan = useRef<Leaflet>(null);
  const middle = (): MapPoint => (plan.current ? plane.pointAt(plan.current.getCenter()) : MIDDLE);

  const hasCoordinates = data.plants.some(({ coordinates }) => coordinates);
  const [wantsEarth, setWantsEarth] = useState(() =>
    data.plants.some(({ plantId, pin }) => plantId === first?.id && !pin),
  );
  const showsEarth = wantsEarth && hasCoordinates && !draft;
  const isPlacing = draft !== undefined;
  // While something is placed, a tap on a shape is meant for the spot.
  const onChoose = useCallback((thing: Thing) => void (isPlacing || setChosen(thing)), [isPlacing]);

  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) 320px' },
      }}
    >
      {showsEarth ? (
        <EarthMap plants={data.plants} chosen={chosen} onChoose={onChoose} />
      ) : (
        <LeafletMap ref={plan} options={PLAN_OPTIONS}>
          {(map) => (
            <>
              <PlanLayers map={map} plane={plane} data={data} chosen={chosen} onChoose={onChoose} />
              {draft && <DraftLayers map={map} plane={plane} points={draft} onChange={setDraft} />}
            </>
          )}
        </LeafletMap>
      )}
      <Stack spacing={2}>
        {chosen ? (
          <ChosenPanel
            data={data}
            thing={chosen}
            placing={placing}
            middle={middle}
            onClose={() => setChosen(undefined)}
          />
        ) : (
          <Section title={t`Find or place`}>
            <Stack spacing={2}>
              <PhotoTargetSearch
                label={t`Plant`}
                value={null}
                onChange={(plant) =>
                  setChosen(plant ? { kind: 'plant', id: plant.id, name: plant.displayName } : undefined)
                }
              />
              <LocationPicker
                value={null}
                onChange={(place) =>
                  setChosen(place ? { kind: 'location', id: place.id, name: place.name } : undefined)
                }
              />
            </Stack>
          </Section>
        )}
        {hasCoordinates && !draft && (
          <ToggleButtonGroup
            exclusive
            fullWidth
            color="primary"
            aria-label={t`View`}
            value={showsEarth}
            onChange={(_, next: boolean | null) => setWantsEarth(next ?? showsEarth)}
          >
            <ToggleButton value={false}>{t`Pins`}</ToggleButton>
            <ToggleButton value={true}>{t`Coordinates`}</ToggleButton>
          </ToggleButtonGroup>
        )}
      </Stack>
    </Box>
  );
}
