import { checks } from '@contract/checks';
import { FAILED } from '@contract/messages';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { startSession } from '../../lib/session';
import { checked } from '../../lib/validation';
import { FormCheckbox, SubmitButton } from '../../ui/fields';
import { PasswordField } from '../../ui/PasswordField';
import { SaveForm } from '../../ui/SaveForm';
import { useLoginMutation } from './account.generated';
import { EmailField, emailRule } from './EmailField';

const schema = object({ email: emailRule, password: checked(checks.currentPassword) });

export function LoginForm({ onForgotPassword }: { onForgotPassword: (email: string) => void }): ReactElement {
  const [login] = useLoginMutation({ fetchPolicy: 'no-cache' });
  return (
    <SaveForm
      initialValues={{ email: '', password: '', rememberMe: false }}
      schema={schema}
      fallback={FAILED.login}
      onSave={async (values) => {
        const { data } = await login({ variables: { input: { ...values, email: values.email.trim() } } });
        if (!data) throw new Error('The answer was empty');
        startSession(data.login);
      }}
    >
      {({ values }) => (
        <>
          <EmailField autoFocus />
          <PasswordField name="password" label="Password" autoComplete="current-password" />
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              justifyContent: 'space-between',
              my: -1,
              '& .MuiFormControlLabel-label': { typography: 'body2' },
            }}
          >
            <FormCheckbox name="rememberMe" label="Remember me for 30 days" />
            <Link
              component="button"
              type="button"
              variant="body2"
              onClick={() => onForgotPassword(values.email)}
              sx={{ minHeight: 44 }}
            >
              Forgot password?
            </Link>
          </Box>
          <SubmitButton size="large" pendingLabel="Signing in...">
            Sign in
          </SubmitButton>
        </>
      )}
    </SaveForm>
  );
}
