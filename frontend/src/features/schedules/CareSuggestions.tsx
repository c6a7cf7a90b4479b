import { capitalised } from '@contract/wording';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import type { Light, Toxicity } from '../../lib/schema.generated';
import { announce } from '../../ui/announce';
import { Facts } from '../../ui/Facts';
import { SCHEDULE_FAILED } from './ScheduleDialog';
import { type CareGuidanceFragment, useScheduleCareMutation } from './schedules.generated';
import { everyWords } from './taskWords';

const UNKNOWN = 'Unknown';

const LIGHT: Record<Light, string> = {
  FULL_SUN: 'Full sun',
  PART_SHADE: 'Part shade',
  SHADE: 'Shade',
  BRIGHT_INDIRECT: 'Bright, indirect light',
  LOW_LIGHT: 'Low light',
};

const TOXICITY: Record<Toxicity, string> = {
  TOXIC: 'Toxic',
  TOXIC_PARTS: 'Some parts are toxic',
  NON_TOXIC: 'Not known to be toxic',
};

interface CareSuggestionsProps {
  plantId: string;
  variety: CareGuidanceFragment;
  offersSchedule: boolean;
}

export function CareSuggestions({ plantId, variety, offersSchedule }: CareSuggestionsProps): ReactElement {
  const [schedule, { loading }] = useScheduleCareMutation();
  const { light, waterEveryDays: everyDays, toxicToPets, toxicToPeople } = variety;
  const adopt = (): void => {
    const saving = schedule({ variables: { input: { plantIds: [plantId], kind: 'WATER', everyDays } } });
    announce(saving, 'Schedule saved', SCHEDULE_FAILED);
  };
  return (
    <Box sx={{ mt: 2.5 }}>
      <Typography variant="h6" component="h3" gutterBottom>
        Care suggestions
      </Typography>
      <Facts
        facts={[
          ['Light', light ? LIGHT[light] : UNKNOWN],
          ['Watering', everyDays ? `${capitalised(everyWords(everyDays))}, to start with` : UNKNOWN],
          ['For pets', toxicToPets ? TOXICITY[toxicToPets] : 'Toxicity unknown'],
          ['For people', toxicToPeople ? TOXICITY[toxicToPeople] : 'Toxicity unknown'],
        ]}
      />
      {offersSchedule && everyDays && (
        <Button variant="outlined" disabled={loading} onClick={adopt} sx={{ mt: 1, mb: 1.5 }}>
          Remind me {everyWords(everyDays)}
        </Button>
      )}
      <Typography variant="body2" color="textSecondary">
        General guidance, model-compiled. Go by the plant and its soil, and ask a vet or doctor about anything eaten.
      </Typography>
    </Box>
  );
}
