import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { useResetPasswordMutation } from './auth.generated';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from './NewPasswordFields';

const schema = object(newPasswordRules);

export function ResetPasswordForm({ token, onReset }: { token: string; onReset: () => void }): ReactElement {
  const [resetPassword] = useResetPasswordMutation();
  return (
    <SaveForm
      initialValues={{ ...NEW_PASSWORD_VALUES, endTokensAndFeeds: false }}
      schema={schema}
      fallback={FAILED.resetPassword}
      onSave={async ({ password, endTokensAndFeeds }) => {
        await resetPassword({ variables: { input: { token, password, endTokensAndFeeds } } });
        onReset();
      }}
    >
      <NewPasswordFields label={t`New password`} />
      <FormCheckbox
        name="endTokensAndFeeds"
        label={t`Also end my API tokens, calendar feeds, sitters’ links, webhooks and notifications`}
      />
      <SubmitButton size="large" pendingLabel={t`Saving...`}>
        {t`Reset password`}
      </SubmitButton>
    </SaveForm>
  );
}
