import { msg, t } from '@lingui/core/macro';
import MarkEmailRead from '@mui/icons-material/MarkEmailReadOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { errorMessage } from '../../lib/errors';
import { ClientProvider } from '../../lib/sessionClient';
import { Modal, ModalActions } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { Notice } from '../../ui/Notice';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { useMailSetupQuery, useRequestPasswordResetMutation } from './auth.generated';
import { EmailField, emailRule } from './EmailField';

const NOT_SENT = msg`Failed to send password reset email`;
const schema = object({ email: emailRule });

interface ResetDialogProps {
  /** What was already typed on the sign-in form. */
  email: string;
  onClose: () => void;
}

function ResetSteps({ email, onClose }: ResetDialogProps): ReactElement {
  const [isSent, setSent] = useState(false);
  const [requestReset] = useRequestPasswordResetMutation();
  const { data } = useMailSetupQuery();

  async function send(values: { email: string }): Promise<void> {
    try {
      await requestReset({ variables: { email: values.email.trim() } });
    } catch (error) {
      toast.error(errorMessage(error, NOT_SENT));
      throw error;
    }
    toast.success(t`Password reset email sent successfully`);
    setSent(true);
  }

  return (
    <Modal open onClose={onClose} size="sm" title={isSent ? t`Check your email` : t`Reset your password`}>
      {isSent ? (
        <Stack spacing={1.5} useFlexGap>
          <MarkEmailRead color="primary" sx={{ fontSize: 44 }} />
          <Typography>{t`If an account with that email exists, we've sent you a password reset link.`}</Typography>
          <Typography color="textSecondary">{t`The link will expire in 1 hour for security.`}</Typography>
          {data?.server.sendsMail === false && (
            <Notice severity="info">
              {t`This server keeps its mail instead of sending it. Ask its administrator for your link.`}
            </Notice>
          )}
          <ModalActions>
            <Button variant="contained" autoFocus onClick={onClose}>
              {t`Back to sign in`}
            </Button>
          </ModalActions>
        </Stack>
      ) : (
        <SaveForm initialValues={{ email }} schema={schema} fallback={NOT_SENT} onSave={send}>
          <Typography color="textSecondary">{t`We will send you a link for choosing a new one.`}</Typography>
          <EmailField autoFocus />
          <ModalSubmit onCancel={onClose} pendingLabel={t`Sending...`}>
            {t`Send reset link`}
          </ModalSubmit>
        </SaveForm>
      )}
    </Modal>
  );
}

/** Brings its own client, since the sign-in page has none. */
export function ResetDialog(props: ResetDialogProps): ReactElement {
  return (
    <ClientProvider>
      <ResetSteps {...props} />
    </ClientProvider>
  );
}
