import { checks } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { loadChunk } from '../../lib/lazyNamed';
import { checked } from '../../lib/validation';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { SubmitButton } from '../../ui/SubmitButton';
import { PasswordField } from '../../ui/PasswordField';
import { SaveForm } from '../../ui/SaveForm';
import { EmailField, emailRule } from './EmailField';
import type { signIn as SignIn } from './signIn';

const schema = object({ email: emailRule, password: checked(checks.currentPassword) });

// The page is shown without Apollo Client, a quarter of its weight, which arrives while the gardener types.
const loadSignIn = (): Promise<{ signIn: typeof SignIn }> => loadChunk(() => import('./signIn'), 'sign-in');

export function LoginForm({ onForgotPassword }: { onForgotPassword: (email: string) => void }): ReactElement {
  return (
    <div onInput={() => void loadSignIn().catch(() => undefined)}>
      <SaveForm
        initialValues={{ email: '', password: '', rememberMe: false }}
        schema={schema}
        fallback={FAILED.login}
        onSave={async (values) => {
          const { signIn } = await loadSignIn();
          await signIn({ ...values, email: values.email.trim() });
        }}
      >
        {({ values }) => (
          <>
            <EmailField autoFocus />
            <PasswordField name="password" label={t`Password`} autoComplete="current-password" />
            <Box
              sx={{
                display: 'flex',
                flexWrap: 'wrap',
                justifyContent: 'space-between',
                my: -1,
                '& .MuiFormControlLabel-label': { typography: 'body2' },
              }}
            >
              <FormCheckbox name="rememberMe" label={t`Remember me for 30 days`} />
              <Link
                component="button"
                type="button"
                variant="body2"
                onClick={() => onForgotPassword(values.email)}
                sx={{ minHeight: 44 }}
              >
                {t`Forgot password?`}
              </Link>
            </Box>
            <SubmitButton size="large" pendingLabel={t`Signing in...`}>
              {t`Sign in`}
            </SubmitButton>
          </>
        )}
      </SaveForm>
    </div>
  );
}
