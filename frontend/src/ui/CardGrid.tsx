import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

/** Two cards across on a phone, and as many as fit at a desk. */
export function CardGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: { xs: 1.5, sm: 2 },
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(auto-fill, minmax(176px, 1fr))' },
      }}
    >
      {children}
    </Box>
  );
}
