import { PLANT_STATUS_LABELS, type PlantStatus } from '@contract/vocabulary';
import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import type { TintName } from '../../ui/palette';

const TINTS: Record<PlantStatus, TintName> = {
  SEED: 'sun',
  GROWING: 'leaf',
  DORMANT: 'sky',
  FINISHED: 'clay',
  DEAD: 'stone',
  GIVEN_AWAY: 'plum',
  MISSING: 'rose',
};

export function StatusChip({ status }: { status: PlantStatus }): ReactElement {
  const tint = `tint.${TINTS[status]}`;
  return (
    <Chip size="small" label={say(PLANT_STATUS_LABELS[status])} sx={{ bgcolor: `${tint}.bg`, color: `${tint}.fg` }} />
  );
}
