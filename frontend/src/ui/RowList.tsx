import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';

/** A short list of things, each with a line of detail and what can be done to it. */
export function RowList({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
      {children}
    </Stack>
  );
}

export function ListRow({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle2" component="p" noWrap>
          {title}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          {detail}
        </Typography>
      </Box>
      {children}
    </Box>
  );
}
