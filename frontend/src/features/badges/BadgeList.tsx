import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { BadgeChip } from './BadgeChip';
import { isEarned, type ShownBadge } from './shownBadge';

export function BadgeList({ badges, max = 5 }: { badges: readonly ShownBadge[]; max?: number }): ReactElement | null {
  const earned = badges.filter(isEarned);
  if (earned.length === 0) return null;
  const hidden = earned.slice(max);
  return (
    <Box role="group" aria-label={t`Badges`} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, minWidth: 0 }}>
      {earned.slice(0, max).map((badge) => (
        <BadgeChip key={badge.id} badge={badge} />
      ))}
      {hidden.length > 0 && (
        <Tooltip describeChild enterTouchDelay={0} title={hidden.map(({ name }) => name).join(', ')}>
          <Chip size="small" variant="outlined" tabIndex={0} label={`+${hidden.length}`} sx={{ height: 26 }} />
        </Tooltip>
      )}
    </Box>
  );
}
