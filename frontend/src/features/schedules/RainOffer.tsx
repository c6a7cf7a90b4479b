import { plural, t } from '@lingui/core/macro';
import Rain from '@mui/icons-material/WaterDropOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { LOCALE } from '../../lib/locale';
import type { RecentRain } from '../../lib/schema.generated';
import { useCanCare } from '../../lib/useCollection';
import type { TaskFaceFragment } from './schedules.generated';
import type { TaskActions } from './useTaskActions';

interface RainOfferProps {
  rain: RecentRain;
  tasks: readonly TaskFaceFragment[];
  actions: TaskActions;
}

/** Offers to skip those of the tasks that water a plant outside. */
export function RainOffer({ rain, tasks, actions }: RainOfferProps): ReactElement | null {
  const outside = new Set(rain.taskIds);
  const watered = tasks.filter(({ id }) => outside.has(id));
  if (!useCanCare() || watered.length === 0) return null;

  const amount = rain.millimetres.toLocaleString(LOCALE, { style: 'unit', unit: 'millimeter' });
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1,
        mb: 2,
        px: 2,
        py: 1,
        borderRadius: 1,
        bgcolor: 'tint.sky.bg',
        color: 'tint.sky.fg',
      }}
    >
      <Rain fontSize="small" />
      <Typography
        variant="body2"
        sx={{ flex: '1 1 12em' }}
      >{t`${amount} of rain fell in the last 24 hours, says Open-Meteo.`}</Typography>
      <Button color="inherit" variant="outlined" size="small" onClick={() => actions.skip(watered)}>
        {plural(watered.length, { one: 'Skip # watering outside', other: 'Skip # waterings outside' })}
      </Button>
    </Box>
  );
}
