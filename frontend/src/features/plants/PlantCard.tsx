import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Checkbox from '@mui/material/Checkbox';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { lineClamp } from '../../ui/lineClamp';
import type { Selection } from '../../ui/useSelection';
import { BotanicalName } from '../varieties/BotanicalName';
import { PlantPicture } from './PlantPicture';
import type { PlantSummaryFragment } from './plants.generated';
import { ProblemMark } from './ProblemMark';
import { StatusChip } from './StatusChip';

interface PlantCardProps {
  plant: PlantSummaryFragment;
  selection?: Selection;
}

/** The name is the link, stretched over the whole card. */
const COVERS_CARD = {
  '&::after': { content: '""', position: 'absolute', inset: 0 },
  '&:focus-visible': { outline: 0 },
};

export function PlantCard({ plant, selection }: PlantCardProps): ReactElement {
  const isSelected = selection?.ids.has(plant.id) ?? false;
  return (
    <Card
      component="article"
      sx={{
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        contentVisibility: 'auto',
        containIntrinsicHeight: 'auto 240px',
        outline: isSelected ? 2 : 0,
        outlineColor: 'primary.main',
        '&:hover': { borderColor: 'primary.light' },
        '&:has(a:focus-visible)': { outline: 2, outlineColor: 'primary.main', outlineOffset: 2 },
      }}
    >
      <Box sx={{ aspectRatio: '5 / 4', overflow: 'hidden' }}>
        <PlantPicture plant={plant} />
      </Box>
      <Box sx={{ flex: 1, display: 'flex', flexDirection: 'column', gap: 0.25, p: 1.5 }}>
        <Link
          component={RouterLink}
          to={paths.plant(plant.id)}
          variant="h4"
          color="inherit"
          underline="none"
          sx={{ ...lineClamp(2), ...COVERS_CARD }}
        >
          {plant.displayName}
        </Link>
        {plant.variety && (
          <Typography variant="body2" color="textSecondary" sx={lineClamp(2)}>
            <BotanicalName variety={plant.variety} />
          </Typography>
        )}
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 'auto', pt: 0.5, minHeight: 28 }}>
          <Typography variant="caption" color="textSecondary" noWrap sx={{ flex: 1 }}>
            {t`No. ${{ number: plant.number }}`}
            {plant.quantity !== 1 && ` · ×${plant.quantity.toLocaleString(LOCALE)}`}
          </Typography>
          {plant.status !== 'GROWING' && <StatusChip status={plant.status} />}
        </Box>
      </Box>
      <ProblemMark
        problems={plant.openProblems}
        sx={{ position: 'absolute', top: 8, right: 8, maxWidth: '65%', pointerEvents: 'none' }}
      />
      {selection && (
        <Checkbox
          checked={isSelected}
          onChange={(_event, checked) => selection.set([plant.id], checked)}
          slotProps={{ input: { 'aria-label': t`Select ${{ displayName: plant.displayName }}` } }}
          sx={{ position: 'absolute', top: 0, left: 0, '& svg': { bgcolor: 'background.paper', borderRadius: '5px' } }}
        />
      )}
    </Card>
  );
}
