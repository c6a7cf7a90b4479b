import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { say } from '../../lib/language';
import { forgetSession } from '../../lib/session';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { Modal } from '../../ui/Modal';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { toast } from '../../ui/toasts';
import { IdentityCheck, useIdentityRule } from './IdentityCheck';
import { useDeleteAccountMutation } from './profile.generated';

const WARNING = msg`Your plants, sources and badges go with it, and printed QR codes stop working. A collection with other members stays with them. This cannot be undone.`;

export function DeleteAccountSection(): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [deleteAccount] = useDeleteAccountMutation();
  const schema = object({ password: useIdentityRule() });
  const close = (): void => setAsking(false);

  async function confirm(variables: { password: string }): Promise<void> {
    await deleteAccount({ variables });
    forgetSession();
    toast.info(t`Your account has been deleted`);
  }

  return (
    <Section title={t`Delete account`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {say(WARNING)}
      </Typography>
      <Button variant="outlined" color="error" onClick={() => setAsking(true)}>
        {t`Delete my account`}
      </Button>
      <Modal open={isAsking} onClose={close} size="sm" title={t`Delete your account?`}>
        <SaveForm
          disposable
          initialValues={{ password: '' }}
          schema={schema}
          fallback={msg`Failed to delete account`}
          onSave={confirm}
        >
          <Typography color="textSecondary">{say(WARNING)}</Typography>
          <IdentityCheck name="password" label={t`Password`} />
          <ModalSubmit onCancel={close} color="error" pendingLabel={t`Deleting...`}>
            {t`Delete for good`}
          </ModalSubmit>
        </SaveForm>
      </Modal>
    </Section>
  );
}
