import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import type { ReactElement, ReactNode } from 'react';

/** The strip along the top of a layout. */
export function Bar({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      component="header"
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
        displayPrint: 'none',
      }}
    >
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 0.5, height: { xs: 56, sm: 64 } }}>
        {children}
      </Container>
    </Box>
  );
}
