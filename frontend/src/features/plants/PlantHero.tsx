import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { BotanicalName } from '../varieties/BotanicalName';
import { PlantBadges } from './PlantBadges';
import { PlantPicture } from './PlantPicture';
import type { PlantDetailsFragment } from './plants.generated';
import { ProblemMark } from './ProblemMark';
import { StatusChip } from './StatusChip';

const LONG_NAME = 60;

/** The head of a plant's page: picture, names, badges and the buttons passed as children. */
export function PlantHero({ plant, children }: { plant: PlantDetailsFragment; children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '260px minmax(0, 1fr)' },
        alignItems: 'center',
        gap: { xs: 2, sm: 3.5 },
        mb: 3,
      }}
    >
      <Box
        sx={{
          height: { xs: plant.coverPhoto ? 260 : 190, sm: 240 },
          border: 1,
          borderColor: 'divider',
          borderRadius: 2,
          overflow: 'hidden',
        }}
      >
        <PlantPicture plant={plant} size="preview" />
      </Box>
      <Stack spacing={1} sx={{ overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
          <Typography variant="overline" color="textSecondary">
            {t`No. ${{ number: plant.number }}`}
          </Typography>
          <StatusChip status={plant.status} />
          <ProblemMark problems={plant.openProblems} />
        </Box>
        <Typography variant={plant.displayName.length > LONG_NAME ? 'h2' : 'h1'} component="h1">
          {plant.displayName}
        </Typography>
        {plant.variety && (
          <Typography color="textSecondary" sx={{ fontSize: '1.2rem' }}>
            <BotanicalName variety={plant.variety} />
          </Typography>
        )}
        <PlantBadges plantId={plant.id} />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, pt: 1 }}>{children}</Box>
      </Stack>
    </Box>
  );
}
