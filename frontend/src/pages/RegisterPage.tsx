import { normaliseInviteCode } from '@contract/checks';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthCard } from '../features/auth/AuthCard';
import { RegisterForm } from '../features/auth/RegisterForm';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';

export function RegisterPage(): ReactElement {
  usePageTitle('Sign up');
  const [params] = useSearchParams();
  return (
    <AuthCard
      title="Sign up"
      lead="Start a notebook for everything you grow."
      otherWay={{ question: 'Already have an account?', label: 'Sign in', to: paths.login }}
    >
      <RegisterForm inviteCode={normaliseInviteCode(params.get('inviteCode') ?? '')} />
    </AuthCard>
  );
}
