import { checks, normaliseInviteCode } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { startSession } from '../../lib/session';
import { checked } from '../../lib/validation';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { AccountFields, accountInput, accountRules } from './AccountFields';
import { useRegisterMutation } from './auth.generated';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from './NewPasswordFields';

const schema = object({
  inviteCode: checked(checks.inviteCode),
  ...accountRules,
  ...newPasswordRules,
});

export function RegisterForm({ inviteCode }: { inviteCode: string }): ReactElement {
  const [register] = useRegisterMutation({ fetchPolicy: 'no-cache' });
  return (
    <SaveForm
      initialValues={{ inviteCode, username: '', name: '', email: '', ...NEW_PASSWORD_VALUES }}
      schema={schema}
      fallback={FAILED.register}
      onSave={async (values) => {
        const input = {
          ...accountInput(values),
          inviteCode: normaliseInviteCode(values.inviteCode),
          password: values.password,
        };
        const { data } = await register({ variables: { input } });
        if (!data) throw new Error('The answer was empty');
        startSession(data.register);
      }}
    >
      <AccountFields />
      <NewPasswordFields label={t`Password`} />
      <SubmitButton size="large" pendingLabel={t`Creating account...`}>
        {t`Create account`}
      </SubmitButton>
    </SaveForm>
  );
}
