import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { BadgeIcon } from './BadgeIcon';
import { variantStyle } from './variantStyle';

/** A badge's icon as a round, stitched patch. */
export function BadgeSeal({
  icon,
  variant,
  size = 56,
}: {
  icon: string;
  variant: string;
  size?: number;
}): ReactElement {
  return (
    <Box
      sx={(theme) => ({
        ...variantStyle(theme, variant),
        width: size,
        height: size,
        flexShrink: 0,
        display: 'grid',
        placeItems: 'center',
        borderRadius: '50%',
        outline: '1px dashed color-mix(in srgb, currentColor 55%, transparent)',
        outlineOffset: -size / 11,
      })}
    >
      <BadgeIcon name={icon} sx={{ fontSize: size * 0.46 }} />
    </Box>
  );
}
