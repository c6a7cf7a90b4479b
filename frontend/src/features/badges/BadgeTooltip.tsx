import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { formatInstantDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { CATEGORY_LABELS, type ShownBadge } from './shownBadge';

export function BadgeTooltip({ badge, children }: { badge: ShownBadge; children: ReactElement }): ReactElement {
  const details = (
    <Box sx={{ display: 'grid', gap: 0.25, p: 0.5 }}>
      <strong>{badge.name}</strong>
      <em>{say(CATEGORY_LABELS[badge.category])}</em>
      <span>{badge.description}</span>
      {badge.earnedAt && <span>{t`Earned ${{ date: formatInstantDay(badge.earnedAt) }}`}</span>}
    </Box>
  );
  return (
    <Tooltip title={details} describeChild enterTouchDelay={0} leaveTouchDelay={4000}>
      {children}
    </Tooltip>
  );
}
