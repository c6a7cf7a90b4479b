import { t } from '@lingui/core/macro';
import { type ReactElement, Suspense, useState } from 'react';
import { AuthCard } from '../features/auth/AuthCard';
import { LoginForm } from '../features/auth/LoginForm';
import { WaysIn } from '../features/auth/WaysIn';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';

const ResetDialog = lazyNamed('ResetDialog', () => import('../features/auth/ResetDialog'));

export function LoginPage(): ReactElement {
  usePageTitle(t`Sign in`);
  const [resetEmail, setResetEmail] = useState<string>();
  return (
    <AuthCard
      title={t`Sign in`}
      lead={t`Welcome back to your garden.`}
      otherWay={{ question: t`Have an invite code?`, label: t`Sign up`, to: paths.register }}
    >
      <WaysIn>
        <LoginForm onForgotPassword={setResetEmail} />
      </WaysIn>
      <Suspense>
        {resetEmail !== undefined && <ResetDialog email={resetEmail} onClose={() => setResetEmail(undefined)} />}
      </Suspense>
    </AuthCard>
  );
}
