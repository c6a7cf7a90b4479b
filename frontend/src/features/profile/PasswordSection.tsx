import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useViewer } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { PasswordField } from '../../ui/PasswordField';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from '../auth/NewPasswordFields';
import { useChangePasswordMutation } from './profile.generated';

const schema = object({ currentPassword: checked(checks.currentPassword), ...newPasswordRules });

export function PasswordSection(): ReactElement {
  const { email } = useViewer();
  const [changePassword] = useChangePasswordMutation();
  return (
    <Section title={t`Password`}>
      <SaveForm
        disposable
        initialValues={{ currentPassword: '', ...NEW_PASSWORD_VALUES }}
        schema={schema}
        fallback={msg`Failed to change password`}
        onSave={async ({ currentPassword, password }, { resetForm }) => {
          await changePassword({ variables: { input: { currentPassword, newPassword: password } } });
          resetForm();
          toast.success(t`Password changed`);
        }}
      >
        <Typography variant="body2" color="textSecondary">
          {t`Changing it signs you out of every other browser. API tokens, calendar feeds and sitters’ links keep working.`}
        </Typography>
        {/* Tells a password manager which account this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField name="currentPassword" label={t`Current password`} autoComplete="current-password" />
        <NewPasswordFields label={t`New password`} />
        <SubmitButton variant="outlined" pendingLabel={t`Saving...`} sx={{ alignSelf: 'start' }}>
          {t`Change password`}
        </SubmitButton>
      </SaveForm>
    </Section>
  );
}
