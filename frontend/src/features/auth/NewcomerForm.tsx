import { checks, normaliseInviteCode } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { startSession } from '../../lib/session';
import { checked } from '../../lib/validation';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { AccountFields, accountInput, accountRules } from './AccountFields';
import { type NewcomerDetailsFragment, useRegisterWithSignOnMutation } from './signOn.generated';

interface NewcomerFormProps {
  newcomer: NewcomerDetailsFragment;
  inviteCode: string | undefined;
  onRegistered: () => void;
}

export function NewcomerForm({ newcomer, inviteCode = '', onRegistered }: NewcomerFormProps): ReactElement {
  const [register] = useRegisterWithSignOnMutation({ fetchPolicy: 'no-cache' });
  const { ticket, needsInvite, email, name, username } = newcomer;
  return (
    <SaveForm
      disposable
      initialValues={{
        inviteCode,
        email: email ?? '',
        name: name ?? '',
        username: username?.replace(/@.*/, '').replace(/[^\w-]/g, '-') ?? '',
      }}
      schema={object({ ...accountRules, inviteCode: needsInvite ? checked(checks.inviteCode) : string() })}
      fallback={FAILED.register}
      onSave={async (values) => {
        const input = { ...accountInput(values), ticket, inviteCode: normaliseInviteCode(values.inviteCode) || null };
        const { data } = await register({ variables: { input } });
        if (!data) throw new Error('The answer was empty');
        startSession(data.registerWithSignOn);
        onRegistered();
      }}
    >
      <AccountFields asksInvite={needsInvite || inviteCode !== ''} />
      <SubmitButton size="large" pendingLabel={t`Creating account...`}>
        {t`Create account`}
      </SubmitButton>
    </SaveForm>
  );
}
