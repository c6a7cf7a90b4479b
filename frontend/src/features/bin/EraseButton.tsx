import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import type { EmptyBinInput } from '../../lib/schema.generated';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { toast } from '../../ui/toasts';
import { useEmptyBinMutation } from './bin.generated';

interface Erasure {
  input: EmptyBinInput;
  count: number;
}

interface EraseButtonProps extends Erasure {
  label: string;
  onErased: () => void;
}

export function EraseButton({ label, onErased, ...offered }: EraseButtonProps): ReactElement {
  // What was on screen when it was asked, since the bin may fill meanwhile.
  const [asked, setAsked] = useState<Erasure>();
  const [empty, { loading, error, reset }] = useEmptyBinMutation();
  const close = (): void => {
    reset();
    setAsked(undefined);
  };

  async function erase({ input }: Erasure): Promise<void> {
    await empty({ variables: { input } });
    toast.success(t`Erased for good`);
    close();
    onErased();
  }

  const count = (asked ?? offered).count;
  return (
    <>
      <Button color="error" onClick={() => setAsked(offered)}>
        {label}
      </Button>
      <ConfirmDialog
        open={asked !== undefined}
        title={plural(count, { 1: 'Erase this for good?', other: 'Erase # things for good?' })}
        confirmLabel={t`Erase for good`}
        pending={loading}
        error={error && errorMessage(error, msg`Failed to empty the bin`)}
        // A failure is shown through `error`.
        onConfirm={() => void (asked && erase(asked).catch(() => undefined))}
        onClose={close}
      >
        {t`A plant's photos and journal go with it. This cannot be undone.`}
      </ConfirmDialog>
    </>
  );
}
