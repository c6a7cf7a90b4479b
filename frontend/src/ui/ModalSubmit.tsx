import { t } from '@lingui/core/macro';
import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactElement } from 'react';
import { SubmitButton } from './SubmitButton';
import { ModalActions } from './Modal';

/** Cancel and submit, at the foot of a form in a modal. */
export function ModalSubmit({
  onCancel,
  ...submit
}: ButtonProps & { onCancel: () => void; pendingLabel?: string }): ReactElement {
  return (
    <ModalActions>
      <Button color="inherit" onClick={onCancel}>
        {t`Cancel`}
      </Button>
      <SubmitButton {...submit} />
    </ModalActions>
  );
}
