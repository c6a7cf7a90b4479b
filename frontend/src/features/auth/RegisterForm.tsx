import { checks, normaliseInviteCode, normaliseUsername } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { browserTimeZone } from '../../lib/dates';
import { startSession } from '../../lib/session';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { useRegisterMutation } from './auth.generated';
import { EmailField, emailRule } from './EmailField';
import { NEW_PASSWORD_VALUES, NewPasswordFields, newPasswordRules } from './NewPasswordFields';

const schema = object({
  inviteCode: checked(checks.inviteCode),
  username: checked((username) => checks.username(normaliseUsername(username))),
  name: checked(checks.personName),
  email: emailRule,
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
        const timeZone = browserTimeZone();
        const input = {
          inviteCode: normaliseInviteCode(values.inviteCode),
          username: normaliseUsername(values.username),
          name: values.name.trim() || null,
          email: values.email.trim(),
          password: values.password,
          // A browser that cannot tell its zone names one that does not exist.
          timeZone: checks.timeZone(timeZone) === undefined ? timeZone : null,
        };
        const { data } = await register({ variables: { input } });
        if (!data) throw new Error('The answer was empty');
        startSession(data.register);
      }}
    >
      <FormTextField
        name="inviteCode"
        label={t`Invite code`}
        placeholder="XXX-XXX-XXX"
        autoComplete="off"
        autoFocus={inviteCode === ''}
        slotProps={{ htmlInput: { autoCapitalize: 'characters', spellCheck: false } }}
      />
      <FormTextField
        name="username"
        label={t`Username`}
        autoComplete="nickname"
        autoFocus={inviteCode !== ''}
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
      />
      <FormTextField name="name" label={t`Full name (optional)`} autoComplete="name" />
      <EmailField />
      <NewPasswordFields label={t`Password`} />
      <SubmitButton size="large" pendingLabel={t`Creating account...`}>
        {t`Create account`}
      </SubmitButton>
    </SaveForm>
  );
}
