import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';

/** Sections in a wide column and a narrow one beside it, which drops below on a small screen. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px' },
        alignItems: 'start',
        gap: 2.5,
      }}
    >
      <Stack spacing={2.5}>{children}</Stack>
      <Stack spacing={2.5}>{aside}</Stack>
    </Box>
  );
}
