import { normaliseInviteCode } from '@contract/checks';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthCard } from '../features/auth/AuthCard';
import { RegisterForm } from '../features/auth/RegisterForm';
import { WaysIn } from '../features/auth/WaysIn';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';

export function RegisterPage(): ReactElement {
  usePageTitle(t`Sign up`);
  const [params] = useSearchParams();
  const inviteCode = normaliseInviteCode(params.get('inviteCode') ?? '');
  return (
    <AuthCard
      title={t`Sign up`}
      lead={t`Start a notebook for everything you grow.`}
      otherWay={{ question: t`Already have an account?`, label: t`Sign in`, to: paths.login }}
    >
      <WaysIn inviteCode={inviteCode}>
        <RegisterForm inviteCode={inviteCode} />
      </WaysIn>
    </AuthCard>
  );
}
