import type { JournalKind } from '@contract/care';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { KindDisc } from './KindIcon';

interface TimelineRowProps {
  kind: JournalKind;
  title: ReactNode;
  caption: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Timeline({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
      {children}
    </Box>
  );
}

/** A stem joins each row's icon to the next. */
export function TimelineRow({ kind, title, caption, action, children }: TimelineRowProps): ReactElement {
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        display: 'flex',
        alignItems: 'start',
        gap: 1.5,
        pb: 1.75,
        '&:not(:last-child)::before': {
          content: '""',
          position: 'absolute',
          top: 39,
          bottom: 3,
          left: 17,
          borderLeft: 2,
          borderColor: 'divider',
        },
      }}
    >
      <KindDisc kind={kind} />
      <Box sx={{ flex: 1, minWidth: 0, mt: -0.25, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600, lineHeight: 1.35 }}>{title}</Typography>
        <Typography variant="body2" color="textSecondary">
          {caption}
        </Typography>
        {children}
      </Box>
      {action && <Box sx={{ my: -0.5 }}>{action}</Box>}
    </Box>
  );
}
