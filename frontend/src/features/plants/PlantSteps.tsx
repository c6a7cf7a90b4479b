import { skipToken } from '@apollo/client/react';
import { t } from '@lingui/core/macro';
import PreviousIcon from '@mui/icons-material/ChevronLeft';
import NextIcon from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { lastListing } from './listPlace';
import { useMatchingPlantIdsQuery } from './plants.generated';

/** Previous and next, in My Plants as it was left. Back still leads to the list, however many steps were taken. */
export function PlantSteps({ plantId }: { plantId: string }): ReactElement | null {
  const navigate = useNavigate();
  const variables = lastListing.read();
  // Uncached and so never renewed: an edit that moves a plant in the list must not lose the gardener's place.
  const ids =
    useMatchingPlantIdsQuery(variables ? { variables, fetchPolicy: 'no-cache' } : skipToken).data?.plantIds ?? [];
  const at = ids.indexOf(plantId);
  if (at < 0 || ids.length < 2) return null;

  const step = (label: string, id: string | undefined, icon: ReactElement): ReactElement => (
    <IconButton
      aria-label={label}
      disabled={!id}
      onClick={() => id && void navigate(paths.plant(id), { replace: true })}
    >
      {icon}
    </IconButton>
  );
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', mt: -1.5, mr: -1 }}>
      {step(t`Previous plant`, ids[at - 1], <PreviousIcon />)}
      <Typography variant="body2" color="textSecondary">
        {t`${{ place: (at + 1).toLocaleString(LOCALE) }} of ${{ count: ids.length.toLocaleString(LOCALE) }}`}
      </Typography>
      {step(t`Next plant`, ids[at + 1], <NextIcon />)}
    </Box>
  );
}
