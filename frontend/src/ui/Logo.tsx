import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { SERIF } from './theme';

export function Logo({ size = 32 }: { size?: number }): ReactElement {
  return (
    <Box component="span" sx={{ display: 'inline-flex', alignItems: 'center', gap: `${size / 5}px` }}>
      <img src="/favicon.svg" alt="" width={size} height={size} />
      <Box
        component="span"
        sx={{
          fontFamily: SERIF,
          fontSize: size * 0.7,
          fontWeight: 620,
          letterSpacing: '-0.02em',
          color: 'text.primary',
        }}
      >
        Sprigbook
      </Box>
    </Box>
  );
}
