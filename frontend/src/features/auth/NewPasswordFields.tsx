import { checks } from '@contract/checks';
import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { string } from 'yup';
import { checked } from '../../lib/validation';
import { PasswordField } from '../../ui/PasswordField';
import { StrengthMeter } from './StrengthMeter';

export const NEW_PASSWORD_VALUES = { password: '', confirmPassword: '' };

export const newPasswordRules = {
  password: checked(checks.newPassword),
  confirmPassword: string().when('password', ([password]: unknown[], schema) =>
    schema.test('matches', t`Passwords don't match`, (value) => value === password),
  ),
};

export function NewPasswordFields({ label }: { label: string }): ReactElement {
  const [{ value }, { touched, error }] = useField<string>('password');
  return (
    <>
      <PasswordField name="password" label={label} autoComplete="new-password" />
      {value !== '' && <StrengthMeter password={value} shownAbove={touched ? error : undefined} />}
      <PasswordField name="confirmPassword" label={t`Confirm password`} autoComplete="new-password" />
    </>
  );
}
