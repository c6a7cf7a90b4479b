import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { checked } from '../../lib/validation';
import { CredentialField } from '../../ui/CredentialField';

export const emailRule = checked((email) => checks.email(email.trim()));

/** Not `type="email"`, with which some browsers rewrite an accented domain before the app sees it. */
export function EmailField({ autoFocus = false }: { autoFocus?: boolean }): ReactElement {
  return (
    <CredentialField name="email" label={t`Email`} inputMode="email" autoComplete="username" autoFocus={autoFocus} />
  );
}
