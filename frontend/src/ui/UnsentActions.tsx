import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { dropUnsent, type Unsent } from '../lib/offline/outbox';
import { sendAgain } from '../lib/offline/sending';
import { ConfirmDialog } from './ConfirmDialog';

/** What can be done with work in the outbox. Nothing is discarded without a question. */
export function UnsentActions({ unsent }: { unsent: Unsent }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {unsent.refusal && (
        <Button size="small" color="inherit" onClick={() => sendAgain(unsent)}>
          Try again
        </Button>
      )}
      <Button size="small" color="inherit" onClick={() => setAsking(true)}>
        Discard
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Discard this for good?"
        confirmLabel="Discard"
        onConfirm={() => void dropUnsent(unsent)}
        onClose={() => setAsking(false)}
      >
        <strong>{unsent.label}</strong> will be deleted from this device, and not sent.
      </ConfirmDialog>
    </>
  );
}
