import Chip from '@mui/material/Chip';
import type { ReactElement } from 'react';
import { BadgeIcon } from './BadgeIcon';
import { BadgeTooltip } from './BadgeTooltip';
import { isEarned, asShown, type ShownBadge } from './shownBadge';
import { variantStyle } from './variantStyle';

export function BadgeChip({ badge: given }: { badge: ShownBadge }): ReactElement {
  const badge = asShown(given);
  return (
    <BadgeTooltip badge={badge}>
      <Chip
        size="small"
        tabIndex={0}
        label={badge.name}
        icon={<BadgeIcon name={badge.icon} color="inherit" />}
        sx={(theme) => ({ height: 26, px: 0.25, ...variantStyle(theme, isEarned(badge) ? badge.variant : 'default') })}
      />
    </BadgeTooltip>
  );
}
