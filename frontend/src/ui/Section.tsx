import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  action?: ReactNode;
  /** No sheet of paper behind it, for content that is made of cards. */
  bare?: boolean;
  /** Set while it has nothing to show. It then shrinks to one line: these words and its action. */
  whenEmpty?: ReactNode;
  children: ReactNode;
}

const EMPTY = { pl: { xs: 2, sm: 2.5 }, pr: 1, borderStyle: 'dashed', background: 'none' };

/** One titled part of a page. */
export function Section({ title, action, bare = false, whenEmpty, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Paper
      component="section"
      aria-label={whenEmpty ? title : undefined}
      aria-labelledby={whenEmpty ? undefined : titleId}
      variant="outlined"
      sx={{
        minWidth: 0,
        ...(bare ? { border: 0, background: 'none' } : whenEmpty ? EMPTY : { p: { xs: 2, sm: 2.5 } }),
      }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, mb: whenEmpty ? 0 : 1.5 }}>
        {whenEmpty ? (
          <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 7em', py: 1.25 }}>
            {whenEmpty}
          </Typography>
        ) : (
          <Typography id={titleId} variant="h5" component="h2" sx={{ flex: '1 1 auto' }}>
            {title}
          </Typography>
        )}
        {action}
      </Box>
      {children}
    </Paper>
  );
}
