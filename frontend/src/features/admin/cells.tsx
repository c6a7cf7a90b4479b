import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import type { ReactElement, ReactNode } from 'react';
import type { TintName } from '../../ui/palette';

/** A table cell's main text, with a quieter line under it. */
export function TwoLines({ children, under }: { children: ReactNode; under?: ReactNode }): ReactElement {
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Box sx={{ fontWeight: 600 }}>{children}</Box>
      <Box sx={{ color: 'text.secondary' }}>{under}</Box>
    </Box>
  );
}

export function Status({ label, tint }: { label: string; tint: TintName }): ReactElement {
  return <Chip size="small" label={label} sx={{ bgcolor: `tint.${tint}.bg`, color: `tint.${tint}.fg` }} />;
}
