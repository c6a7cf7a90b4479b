import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';

export type Fact = readonly [label: string, value: ReactNode];

/** Labelled values on ruled lines. A fact without a value is left out. */
export function Facts({ facts }: { facts: readonly Fact[] }): ReactElement {
  return (
    <Box component="dl" sx={{ m: 0 }}>
      {facts.map(
        ([label, value], index) =>
          Boolean(value) && (
            <Box
              key={index}
              sx={{
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2fr)',
                alignItems: 'baseline',
                gap: 2,
                py: 1.25,
                borderTop: 1,
                borderColor: 'divider',
                overflowWrap: 'anywhere',
                '&:has(form)': { display: 'block' },
              }}
            >
              <Box component="dt" sx={{ typography: 'body2', color: 'text.secondary' }}>
                {label}
              </Box>
              <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-wrap' }}>
                {value}
              </Box>
            </Box>
          ),
      )}
    </Box>
  );
}
