import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { announce } from '../../ui/announce';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SubmitButton } from '../../ui/SubmitButton';
import { useUnlinkSignOnMutation } from '../auth/signOn.generated';
import { useSignInMethods } from '../auth/useSignInMethods';
import { linkAtProvider } from '../auth/visitProvider';
import { IdentityCheck, useCredentials, useIdentityRule } from './IdentityCheck';

const FAILED = msg`Failed to update profile`;

export function SignOnSection(): ReactElement | null {
  const { provider } = useSignInMethods();
  const { isLinked, hasPassword } = useCredentials();
  const schema = object({ password: useIdentityRule() });
  const [unlink] = useUnlinkSignOnMutation();
  if (!provider) return null;
  return (
    <Section title={t`Single sign-on`}>
      {isLinked ? (
        <>
          <Typography color="textSecondary">{t`You can sign in with ${provider}.`}</Typography>
          {hasPassword && <Button onClick={() => announce(unlink(), t`Unlinked`, FAILED)}>{t`Unlink`}</Button>}
        </>
      ) : (
        <SaveForm
          disposable
          initialValues={{ password: '' }}
          schema={schema}
          fallback={FAILED}
          onSave={({ password }) => linkAtProvider(password || null)}
        >
          <IdentityCheck name="password" label={t`Your password here`} />
          <SubmitButton variant="outlined" sx={{ alignSelf: 'start' }}>{t`Link to ${provider}`}</SubmitButton>
        </SaveForm>
      )}
    </Section>
  );
}
