import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

/** Short fields two abreast, on a phone too. */
export function FieldPairs({ children }: { children: ReactNode }): ReactElement {
  return <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 2 }}>{children}</Box>;
}
