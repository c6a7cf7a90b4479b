import { type ReactElement, Suspense, useState } from 'react';
import { AuthCard } from '../features/auth/AuthCard';
import { LoginForm } from '../features/auth/LoginForm';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';

const ResetDialog = lazyNamed('ResetDialog', () => import('../features/auth/ResetDialog'));

export function LoginPage(): ReactElement {
  usePageTitle('Sign in');
  const [resetEmail, setResetEmail] = useState<string>();
  return (
    <AuthCard
      title="Sign in"
      lead="Welcome back to your garden."
      otherWay={{ question: 'Have an invite code?', label: 'Sign up', to: paths.register }}
    >
      <LoginForm onForgotPassword={setResetEmail} />
      <Suspense>
        {resetEmail !== undefined && <ResetDialog email={resetEmail} onClose={() => setResetEmail(undefined)} />}
      </Suspense>
    </AuthCard>
  );
}
