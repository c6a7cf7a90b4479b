import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatInstantDay } from '../../lib/dates';
import { BadgeSeal } from './BadgeSeal';
import { BadgeTooltip } from './BadgeTooltip';
import { isEarned, asShown, type ShownBadge } from './shownBadge';

export function BadgeTile({ badge }: { badge: ShownBadge }): ReactElement {
  return (
    <BadgeTooltip badge={badge}>
      <Paper
        tabIndex={0}
        sx={{
          height: '100%',
          display: 'flex',
          flexDirection: { xs: 'column', sm: 'row' },
          alignItems: 'center',
          textAlign: { xs: 'center', sm: 'left' },
          gap: { xs: 1, sm: 2 },
          px: { xs: 0.5, sm: 2 },
          py: 2,
          overflowWrap: 'anywhere',
        }}
      >
        <BadgeSeal icon={badge.icon} variant={badge.variant} />
        <div>
          <Typography variant="h4" component="p" sx={{ fontSize: { xs: '0.875rem', sm: '1.05rem' } }}>
            {badge.name}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ display: { xs: 'none', sm: 'block' }, my: 0.25 }}>
            {badge.description}
          </Typography>
          {badge.earnedAt && (
            <Typography variant="caption" color="textSecondary">
              {formatInstantDay(badge.earnedAt)}
            </Typography>
          )}
        </div>
      </Paper>
    </BadgeTooltip>
  );
}

export function BadgeGrid({ badges, columns = 3 }: { badges: readonly ShownBadge[]; columns?: number }): ReactElement {
  const earned = badges.map(asShown).filter(isEarned);
  if (earned.length === 0) {
    return (
      <Typography
        color="textSecondary"
        sx={{ p: 4, textAlign: 'center', border: '1px dashed', borderColor: 'text.disabled', borderRadius: 1.5 }}
      >
        {t`No badges earned yet`}
      </Typography>
    );
  }
  return (
    <Box
      component="ul"
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        gap: { xs: 1, sm: 2 },
        m: 0,
        p: 0,
        listStyle: 'none',
      }}
    >
      {earned.map((badge) => (
        <li key={badge.id}>
          <BadgeTile badge={badge} />
        </li>
      ))}
    </Box>
  );
}
