import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { string, type StringSchema } from 'yup';
import { paths } from '../../lib/paths';
import { checked } from '../../lib/validation';
import { Notice } from '../../ui/Notice';
import { PasswordField } from '../../ui/PasswordField';
import { ProviderButton } from '../auth/ProviderButton';
import { type CredentialsQuery, useCredentialsQuery } from '../auth/signOn.generated';

const USUAL = { hasPassword: true, isLinked: false, mustSignInAgain: false };

export const useCredentials = (): CredentialsQuery['credentials'] => useCredentialsQuery().data?.credentials ?? USUAL;

/** For the field of an `IdentityCheck`. */
export const useIdentityRule = (): StringSchema =>
  useCredentials().hasPassword ? checked(checks.currentPassword) : string();

/** Asks for the password or, of someone who has none, for a new sign-in. */
export function IdentityCheck(field: { name: string; label: string; helperText?: string }): ReactElement | null {
  const { hasPassword, mustSignInAgain, isLinked } = useCredentials();
  if (hasPassword) return <PasswordField {...field} autoComplete="current-password" />;
  if (!mustSignInAgain) return null;
  return (
    <>
      <Notice severity="info">{t`Sign in again first, to confirm that it is you. You then have ten minutes.`}</Notice>
      {isLinked && <ProviderButton intent={{ from: paths.profile }}>{t`Sign in again`}</ProviderButton>}
    </>
  );
}
