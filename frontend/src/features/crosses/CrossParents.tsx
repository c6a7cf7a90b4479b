import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { paths } from '../../lib/paths';
import { RowLink } from '../../ui/RowLink';
import { StatusChip } from '../plants/StatusChip';
import type { CrossParentsFragment, CrossPlantFragment } from './crosses.generated';

function Parent({
  label,
  name,
  plant,
}: {
  label: string;
  name: string;
  plant: CrossPlantFragment | null;
}): ReactElement {
  return (
    <Box
      sx={{
        flex: 1,
        minWidth: 0,
        p: 1.5,
        borderRadius: '10px',
        bgcolor: 'background.sunken',
        overflowWrap: 'anywhere',
      }}
    >
      <Typography variant="caption" component="p" color="textSecondary">
        {label}
      </Typography>
      {plant ? (
        <RowLink to={paths.plant(plant.id)}>{plant.displayName}</RowLink>
      ) : (
        <Typography sx={{ py: 0.5 }}>{name}</Typography>
      )}{' '}
      {plant && plant.status !== 'GROWING' && <StatusChip status={plant.status} />}
    </Box>
  );
}

export function CrossParents({ cross }: { cross: CrossParentsFragment }): ReactElement {
  return (
    <Box sx={{ display: 'flex', gap: 1 }}>
      <Parent label={t`Seed parent`} name={cross.seedParentName} plant={cross.seedParent} />
      <Box aria-hidden sx={{ alignSelf: 'center' }}>
        ×
      </Box>
      <Parent label={t`Pollen parent`} name={cross.pollenParentName} plant={cross.pollenParent} />
    </Box>
  );
}
