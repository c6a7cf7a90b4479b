import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

/** The row of buttons that ends a form on a page. In a modal, use `ModalActions`. */
export function FormActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'end',
        gap: 1,
        mt: 2,
        '& > *': { flexGrow: { xs: 1, sm: 0 } },
      }}
    >
      {children}
    </Box>
  );
}
