import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { AuthCard } from '../features/auth/AuthCard';
import { ResetPasswordForm } from '../features/auth/ResetPasswordForm';
import { paths } from '../lib/paths';
import { signOut } from '../lib/sessionClient';
import { usePageTitle } from '../lib/usePageTitle';
import { Notice } from '../ui/Notice';
import { toast } from '../ui/toasts';

export function ResetPasswordPage(): ReactElement {
  usePageTitle(t`Reset password`);
  const navigate = useNavigate();
  // After the #, the token never reaches a server's or a proxy's log.
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token');

  const toSignIn = (): void => {
    void signOut();
    toast.success(t`Password changed. Sign in with the new one.`);
    void navigate(paths.login, { replace: true });
  };

  return (
    <AuthCard
      title={t`Reset password`}
      lead={t`Choose a new one. It signs you out of every browser. If someone else may have got in, end your tokens and feeds too.`}
      otherWay={{ question: t`Remembered it, or need a new link?`, label: t`Sign in`, to: paths.login }}
    >
      {token ? (
        <ResetPasswordForm token={token} onReset={toSignIn} />
      ) : (
        <Notice severity="warning">
          {t`This link is incomplete. Open the whole link from your email, or ask for a new one.`}
        </Notice>
      )}
    </AuthCard>
  );
}
