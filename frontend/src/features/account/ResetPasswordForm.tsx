import { FAILED } from '@contract/messages';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { SubmitButton } from '../../ui/SubmitButton';
import { SaveForm } from '../../ui/SaveForm';
import { useResetPasswordMutation } from './account.generated';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from './NewPasswordFields';

const schema = object(newPasswordRules);

export function ResetPasswordForm({ token, onReset }: { token: string; onReset: () => void }): ReactElement {
  const [resetPassword] = useResetPasswordMutation();
  return (
    <SaveForm
      initialValues={NEW_PASSWORD_VALUES}
      schema={schema}
      fallback={FAILED.resetPassword}
      onSave={async ({ password }) => {
        await resetPassword({ variables: { input: { token, password } } });
        onReset();
      }}
    >
      <NewPasswordFields label="New password" />
      <SubmitButton size="large" pendingLabel="Saving...">
        Reset password
      </SubmitButton>
    </SaveForm>
  );
}
