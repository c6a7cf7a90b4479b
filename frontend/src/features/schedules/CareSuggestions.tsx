import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { announce } from '../../ui/announce';
import { Facts } from '../../ui/Facts';
import { LIGHT, TOXICITY } from '../varieties/careWords';
import type { CareGuidanceFragment } from '../varieties/varieties.generated';
import { SCHEDULE_FAILED } from './ScheduleDialog';
import { useScheduleCareMutation } from './schedules.generated';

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
    announce(saving, t`Schedule saved`, SCHEDULE_FAILED);
  };
  return (
    <Box sx={{ mt: 2.5 }}>
      <Typography variant="h6" component="h3" gutterBottom>
        {t`Care suggestions`}
      </Typography>
      <Facts
        facts={[
          [t`Light`, light ? say(LIGHT[light]) : t`Unknown`],
          [
            t`Watering`,
            everyDays
              ? plural(everyDays, { 1: 'Every day, to start with', other: 'Every # days, to start with' })
              : t`Unknown`,
          ],
          [t`For pets`, toxicToPets ? say(TOXICITY[toxicToPets]) : t`Toxicity unknown`],
          [t`For people`, toxicToPeople ? say(TOXICITY[toxicToPeople]) : t`Toxicity unknown`],
        ]}
      />
      {offersSchedule && everyDays && (
        <Button variant="outlined" disabled={loading} onClick={adopt} sx={{ mt: 1, mb: 1.5 }}>
          {plural(everyDays, { 1: 'Remind me every day', other: 'Remind me every # days' })}
        </Button>
      )}
      <Typography variant="body2" color="textSecondary">
        {t`General guidance, model-compiled. Go by the plant and its soil, and ask a vet or doctor about anything eaten.`}
      </Typography>
    </Box>
  );
}
