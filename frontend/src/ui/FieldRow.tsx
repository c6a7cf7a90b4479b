import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

/** Fields side by side where there is room, and one under another where there is not. */
export function FieldRow({ minWidth = 200, children }: { minWidth?: number; children: ReactNode }): ReactElement {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${minWidth}px, 100%), 1fr))`;
  return <Box sx={{ display: 'grid', gap: 2, alignItems: 'start', gridTemplateColumns }}>{children}</Box>;
}
