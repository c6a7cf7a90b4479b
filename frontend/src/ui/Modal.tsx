import { t } from '@lingui/core/macro';
import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Dialog from '@mui/material/Dialog';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useDialogScope, WorkScopes } from '../lib/unsavedWork';
import { BottomSheet } from './BottomSheet';
import { useIsMobile } from './useIsMobile';

const MAX_WIDTHS = { sm: 448, md: 560, lg: 720, xl: 960, full: 'none' } as const;

interface ModalProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  size?: keyof typeof MAX_WIDTHS;
  /** On a phone, a bottom sheet instead of the whole screen. */
  sheet?: boolean;
  children: ReactNode;
}

/** Closes on Escape or a click on the backdrop, asking first about unsaved work, since its children lose their state. */
export function Modal({ open, onClose, title, size = 'md', sheet = false, children }: ModalProps): ReactElement {
  const isMobile = useIsMobile();
  const titleId = useId();
  const { scopes, dismiss } = useDialogScope(open, onClose);
  // It keeps its form while open, or turning the phone would start its children afresh.
  const [isSheet, setSheet] = useState(sheet && isMobile);
  if (!open && isSheet !== (sheet && isMobile)) setSheet(!isSheet);

  const content = (
    <WorkScopes value={scopes}>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, pl: { xs: 2, sm: 3 }, pr: 1.5, pt: 1.5 }}>
        <Typography id={titleId} variant="h5" component="h2" sx={{ flex: 1, pt: 1, overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        <IconButton aria-label={t`Close`} onClick={dismiss}>
          <CloseIcon />
        </IconButton>
      </Box>
      <Box
        // React passes events up through portals: a form in here must not submit the form that opened it.
        onSubmit={(event) => event.stopPropagation()}
        sx={{
          flex: '1 1 auto',
          overflowY: 'auto',
          px: { xs: 2, sm: 3 },
          pt: 1.5,
          pb: 3,
          scrollPaddingBottom: { xs: 132, sm: 88 },
        }}
      >
        {children}
      </Box>
    </WorkScopes>
  );

  if (isSheet) {
    return (
      <BottomSheet open={open} onClose={dismiss} labelledBy={titleId}>
        {content}
      </BottomSheet>
    );
  }
  return (
    <Dialog
      open={open}
      onClose={dismiss}
      aria-labelledby={titleId}
      fullWidth
      fullScreen={isMobile || size === 'full'}
      maxWidth={false}
      slotProps={{ paper: { sx: { maxWidth: isMobile ? 'none' : MAX_WIDTHS[size] } } }}
    >
      {content}
    </Dialog>
  );
}

/** The row of buttons that ends a modal. It stays in view while the modal scrolls. */
export function ModalActions({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: -24,
        zIndex: 2,
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'end',
        gap: 1,
        mt: 1,
        mb: -3,
        py: { xs: 1.5, sm: 2 },
        '& > *': { flexGrow: { xs: 1, sm: 0 } },
        bgcolor: 'background.paper',
      }}
    >
      {children}
    </Box>
  );
}
