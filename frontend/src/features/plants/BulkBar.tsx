import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import type { Selection } from '../../ui/useSelection';

/** What an action in the bulk bar is given. */
export interface BulkActionProps {
  plantIds: string[];
  /** Call when the action has been carried out; it clears the selection. */
  onDone: () => void;
}

interface BulkBarProps {
  selection: Selection;
  children: (action: BulkActionProps) => ReactNode;
}

/** Floats at the foot of the list while any plant is selected. */
export function BulkBar({ selection, children }: BulkBarProps): ReactElement | null {
  if (selection.ids.size === 0) return null;
  return (
    <Paper
      role="region"
      aria-label="Selected plants"
      sx={{
        position: 'sticky',
        bottom: { xs: 'calc(76px + env(safe-area-inset-bottom))', sm: 20 },
        zIndex: 'fab',
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'center',
        width: 'fit-content',
        mx: 'auto',
        mt: 2,
        p: 0.75,
        borderColor: 'primary.main',
        boxShadow: 6,
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', mr: 1 }}>
        <IconButton aria-label="Clear selection" onClick={selection.clear}>
          <CloseIcon />
        </IconButton>
        <Typography role="status" variant="subtitle2">
          {selection.ids.size.toLocaleString()} selected
        </Typography>
      </Box>
      {children({ plantIds: [...selection.ids], onDone: selection.clear })}
    </Paper>
  );
}
