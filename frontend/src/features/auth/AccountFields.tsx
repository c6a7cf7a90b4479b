// What every new account is asked, whether it gets a password or comes from the provider.
import { checks, normaliseUsername } from '@contract/checks';
import { t } from '@lingui/core/macro';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { browserTimeZone } from '../../lib/dates';
import type { RegisterInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { EmailField, emailRule } from './EmailField';

type Values = Record<'inviteCode' | 'username' | 'name' | 'email', string>;

export const accountRules = {
  username: checked((username) => checks.username(normaliseUsername(username))),
  name: checked(checks.personName),
  email: emailRule,
};

export function accountInput({ username, name, email }: Values): Omit<RegisterInput, 'password' | 'inviteCode'> {
  const timeZone = browserTimeZone();
  return {
    username: normaliseUsername(username),
    name: name.trim() || null,
    email: email.trim(),
    // A browser that cannot tell its zone names one that does not exist.
    timeZone: checks.timeZone(timeZone) === undefined ? timeZone : null,
  };
}

export function AccountFields({ asksInvite = true }: { asksInvite?: boolean }): ReactElement {
  const startsAtInvite = useFormikContext<Values>().initialValues.inviteCode === '' && asksInvite;
  return (
    <>
      {asksInvite && (
        <FormTextField
          name="inviteCode"
          label={t`Invite code`}
          placeholder="XXX-XXX-XXX"
          autoComplete="off"
          autoFocus={startsAtInvite}
          slotProps={{ htmlInput: { autoCapitalize: 'characters', spellCheck: false } }}
        />
      )}
      <FormTextField
        name="username"
        label={t`Username`}
        autoComplete="nickname"
        autoFocus={!startsAtInvite}
        slotProps={{ htmlInput: { autoCapitalize: 'none', spellCheck: false } }}
      />
      <FormTextField name="name" label={t`Full name (optional)`} autoComplete="name" />
      <EmailField />
    </>
  );
}
