import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  action?: ReactNode;
  /** No sheet of paper behind it, for content that is made of cards. */
  bare?: boolean;
  children: ReactNode;
}

/** One titled part of a page. */
export function Section({ title, action, bare = false, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Paper
      component="section"
      aria-labelledby={titleId}
      variant="outlined"
      sx={{ minWidth: 0, ...(bare ? { border: 0, background: 'none' } : { p: { xs: 2, sm: 2.5 } }) }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, mb: 1.5 }}>
        <Typography id={titleId} variant="h5" component="h2" sx={{ flex: '1 1 auto' }}>
          {title}
        </Typography>
        {action}
      </Box>
      {children}
    </Paper>
  );
}
