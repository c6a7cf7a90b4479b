import { checks } from '@contract/checks';
import type { ReactElement } from 'react';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';

export const emailRule = checked((email) => checks.email(email.trim()));

/** Not `type="email"`, with which some browsers rewrite an accented domain before the app sees it. */
export function EmailField({ autoFocus = false }: { autoFocus?: boolean }): ReactElement {
  return (
    <FormTextField
      name="email"
      label="Email"
      autoComplete="username"
      autoFocus={autoFocus}
      slotProps={{ htmlInput: { inputMode: 'email', autoCapitalize: 'none', spellCheck: false } }}
    />
  );
}
