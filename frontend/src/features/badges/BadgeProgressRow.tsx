import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { LOCALE } from '../../lib/locale';
import { BadgeSeal } from './BadgeSeal';
import { asShown } from './shownBadge';
import type { Progress } from './useMyBadges';

export function BadgeProgressRow({ progress }: { progress: Progress }): ReactElement {
  const { name, description, icon } = asShown(progress.badge);
  const { current, target } = progress;
  const count = t`${{ current: current.toLocaleString(LOCALE) }} of ${{ target: target.toLocaleString(LOCALE) }}`;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minWidth: 0, overflowWrap: 'anywhere' }}>
      <BadgeSeal icon={icon} variant="default" size={48} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'baseline', gap: 1 }}>
          <Typography variant="subtitle2" component="p">
            {name}
          </Typography>
          <Typography variant="caption" color="textSecondary" sx={{ whiteSpace: 'nowrap' }}>
            {count}
          </Typography>
        </Box>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ mb: 0.75, lineHeight: 1.4 }}>
          {description}
        </Typography>
        <LinearProgress
          variant="determinate"
          value={Math.min(100, (100 * current) / Math.max(target, 1))}
          aria-label={name}
          aria-valuetext={count}
        />
      </Box>
    </Box>
  );
}
