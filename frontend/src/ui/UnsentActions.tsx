import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { dropUnsent, type Unsent } from '../lib/offline/outbox';
import { sendAgain } from '../lib/offline/sending';
import { ConfirmDialog } from './ConfirmDialog';

/** What can be done with work in the outbox. Nothing is discarded without a question. */
export function UnsentActions({ unsent }: { unsent: Unsent }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const name = <strong>{unsent.label}</strong>;
  return (
    <>
      {unsent.refusal && (
        <Button size="small" color="inherit" onClick={() => sendAgain(unsent)}>
          {t`Try again`}
        </Button>
      )}
      <Button size="small" color="inherit" onClick={() => setAsking(true)}>
        {t`Discard`}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={t`Discard this for good?`}
        confirmLabel={t`Discard`}
        onConfirm={() => void dropUnsent(unsent)}
        onClose={() => setAsking(false)}
      >
        <Trans>{name} will be deleted from this device, and not sent.</Trans>
      </ConfirmDialog>
    </>
  );
}
