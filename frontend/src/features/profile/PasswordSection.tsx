import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useViewer } from '../../lib/useViewer';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from '../auth/NewPasswordFields';
import { useSignInMethods } from '../auth/useSignInMethods';
import { IdentityCheck, useCredentials, useIdentityRule } from './IdentityCheck';
import { useChangePasswordMutation } from './profile.generated';

export function PasswordSection(): ReactElement | null {
  const { email } = useViewer();
  const [changePassword] = useChangePasswordMutation();
  const schema = object({ currentPassword: useIdentityRule(), ...newPasswordRules });
  const { hasPassword } = useCredentials();
  const { passwords } = useSignInMethods();
  if (!passwords) return null;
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
        <IdentityCheck name="currentPassword" label={t`Current password`} />
        <NewPasswordFields label={t`New password`} />
        <SubmitButton variant="outlined" pendingLabel={t`Saving...`} sx={{ alignSelf: 'start' }}>
          {hasPassword ? t`Change password` : t`Set a password`}
        </SubmitButton>
      </SaveForm>
    </Section>
  );
}
