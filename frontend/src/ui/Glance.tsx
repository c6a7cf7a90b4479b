import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

/** A few labelled values side by side, to be taken in at a glance. One that holds a form takes the whole width. */
export function Glance({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
        gap: '8px 20px',
        m: 0,
        overflowWrap: 'anywhere',
        '& > div': { pt: 0.5, borderTop: 1, borderColor: 'divider' },
        '& > div:has(form)': { gridColumn: '1 / -1' },
        '& dt': { typography: 'caption', color: 'text.secondary' },
        '& dd': { m: 0 },
      }}
    >
      {children}
    </Box>
  );
}

export function GlanceItem({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
