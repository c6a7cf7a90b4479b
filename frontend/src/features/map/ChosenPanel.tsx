import { skipToken } from '@apollo/client/react';
import { MAP_LIMITS, type MapPoint } from '@contract/map';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { ErrorNotice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { useBedToDrawQuery } from './map.generated';
import { centredOn, type MapData, pointsOf, rectangleFor, type Thing, withAnotherCorner } from './mapThings';
import type { Placing } from './usePlacing';

const BUTTONS = { display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 };

interface ChosenPanelProps {
  data: MapData;
  thing: Thing;
  placing: Placing;
  /** Of what is in view, where something new starts. */
  middle: () => MapPoint;
  onClose: () => void;
}

export function ChosenPanel({ data, thing, placing, middle, onClose }: ChosenPanelProps): ReactElement {
  const { draft, setDraft, save, isSaving, failure } = placing;
  const isPlant = thing.kind === 'plant';
  const bed = useBedToDrawQuery(isPlant ? skipToken : { variables: { id: thing.id } }).data?.location ?? undefined;
  const points = pointsOf(data, thing);
  const start = (): void =>
    setDraft(points.length > 0 ? points : centredOn(isPlant ? [middle()] : rectangleFor(data, bed), middle()));

  if (draft) {
    return (
      <Section title={thing.name}>
        <Typography variant="body2" color="textSecondary">
          {t`Tap where it belongs, or drag a handle. The arrow keys move a handle too, and further with Shift.`}
        </Typography>
        <ErrorNotice message={failure} />
        <Box sx={BUTTONS}>
          <Button variant="contained" loading={isSaving} onClick={() => void save(thing, draft)}>{t`Save`}</Button>
          <Button onClick={() => setDraft(undefined)}>{t`Cancel`}</Button>
          {!isPlant && draft.length < MAP_LIMITS.corners && (
            <Button onClick={() => setDraft(withAnotherCorner(draft))}>{t`Add a corner`}</Button>
          )}
        </Box>
      </Section>
    );
  }
  return (
    <Section title={thing.name} action={<Button onClick={onClose}>{t`Close`}</Button>}>
      {data.plants.some(({ plantId, hasMoved }) => plantId === thing.id && hasMoved) && (
        <Typography color="textSecondary">{t`It has gone to another location since it was placed.`}</Typography>
      )}
      <ErrorNotice message={failure} />
      <Box sx={BUTTONS}>
        <ForEditors>
          <Button variant="contained" onClick={start}>
            {points.length > 0 ? t`Move` : t`Put it on the map`}
          </Button>
        </ForEditors>
        <Button component={Link} to={isPlant ? paths.plant(thing.id) : paths.location(thing.id)}>
          {t`Open`}
        </Button>
        <ForEditors>
          {points.length > 0 && (
            <Button color="error" loading={isSaving} onClick={() => void save(thing, [])}>
              {t`Take it off the map`}
            </Button>
          )}
        </ForEditors>
      </Box>
    </Section>
  );
}
