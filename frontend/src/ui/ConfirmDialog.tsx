import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { Modal, ModalActions } from './Modal';
import { ErrorNotice } from './Notice';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  confirmLabel: string;
  onConfirm: () => void;
  onClose: () => void;
  pending?: boolean;
  error?: string | undefined;
  destructive?: boolean;
  /** A button for a gentler way out. */
  alternative?: ReactNode;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { open, title, confirmLabel, onConfirm, onClose, pending = false, destructive = true } = props;
  return (
    <Modal open={open} onClose={onClose} title={title} size="sm" sheet>
      <Stack spacing={2}>
        <Box sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>{props.children}</Box>
        <ErrorNotice message={props.error} />
      </Stack>
      <ModalActions>
        <Button color="inherit" onClick={onClose}>
          {t`Cancel`}
        </Button>
        {props.alternative}
        <Button variant="contained" color={destructive ? 'error' : 'primary'} disabled={pending} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </ModalActions>
    </Modal>
  );
}
