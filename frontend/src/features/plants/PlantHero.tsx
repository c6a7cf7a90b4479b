import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { Glance, GlanceItem } from '../../ui/Glance';
import { useFields } from '../fields/useFields';
import { BotanicalName } from '../varieties/BotanicalName';
import { EditableFact } from './EditableFact';
import { PlantBadges } from './PlantBadges';
import { fieldFact, locationFact, type PlantFact } from './plantFacts';
import { PlantPicture } from './PlantPicture';
import type { PlantDetailsFragment } from './plants.generated';
import { ProblemMark } from './ProblemMark';
import { StatusChip } from './StatusChip';

const LONG_NAME = 60;

/** On a phone the picture stands beside the names alone, and on a desk beside everything. */
const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: { xs: '36% minmax(0, 1fr)', sm: '260px minmax(0, 1fr)' },
  gap: { xs: 1.5, sm: '12px 28px' },
  mb: 2,
  '& > :nth-of-type(n + 3), & > dl': { gridColumn: { xs: '1 / -1', md: 2 } },
};
const PICTURE = {
  gridRow: { md: 'span 4' },
  height: { xs: 132, sm: 260 },
  border: 1,
  borderColor: 'divider',
  borderRadius: 2,
  overflow: 'hidden',
};
const BUTTONS = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };

interface PlantHeroProps {
  plant: PlantDetailsFragment;
  /** The everyday buttons. */
  actions: ReactNode;
  /** `GlanceItem`s about its care. */
  care: ReactNode;
  /** The other buttons. */
  children: ReactNode;
}

/** The head of a plant's page, which fits a phone. The buttons come before what loads later, so that they stay put. */
export function PlantHero({ plant, actions, care, children }: PlantHeroProps): ReactElement {
  const canEdit = useCanEdit();
  const pinned = useFields().filter(({ isPinned }) => isPinned);
  const isLong = plant.displayName.length > LONG_NAME;
  const show = (fact: PlantFact): ReactNode =>
    (fact.value || canEdit) && (
      <GlanceItem key={fact.key} label={fact.label}>
        <EditableFact plant={plant} fact={fact} />
      </GlanceItem>
    );

  return (
    <Box sx={LAYOUT}>
      <Box sx={PICTURE}>
        <PlantPicture plant={plant} size="preview" />
      </Box>
      <Stack spacing={0.5} sx={{ alignSelf: 'center', overflowWrap: 'anywhere' }}>
        <Box sx={{ ...BUTTONS, columnGap: 1.5 }}>
          <Typography variant="overline" color="textSecondary">
            {t`No. ${{ number: plant.number }}`}
          </Typography>
          <StatusChip status={plant.status} />
          <ProblemMark problems={plant.openProblems} />
        </Box>
        <Typography component="h1" sx={{ typography: isLong ? { xs: 'h6', sm: 'h2' } : { xs: 'h3', sm: 'h1' } }}>
          {plant.displayName}
        </Typography>
        {plant.variety && (
          <Typography color="textSecondary" sx={{ fontSize: { sm: '1.2rem' } }}>
            <BotanicalName variety={plant.variety} />
          </Typography>
        )}
      </Stack>
      <Box sx={{ ...BUTTONS, gap: 1 }}>{actions}</Box>
      <Glance>
        {show(locationFact(plant))}
        {care}
        {pinned.map((field) => show(fieldFact(plant, field)))}
      </Glance>
      <div>
        <Box sx={{ ...BUTTONS, mx: -1, '& > .MuiButton-root': { px: 1 } }}>{children}</Box>
        <PlantBadges plantId={plant.id} />
      </div>
    </Box>
  );
}
