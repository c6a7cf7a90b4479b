import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import { type ReactElement, useEffect, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { AuthCard } from '../features/auth/AuthCard';
import { NewcomerForm } from '../features/auth/NewcomerForm';
import { comeBack, type Return } from '../features/auth/visitProvider';
import { errorMessage } from '../lib/errors';
import { destinationAfterSignIn, paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice } from '../ui/Notice';
import { LinesSkeleton } from '../ui/skeletons';

/** A code works once, and a new session mounts the page again. Only a page load leads here. */
let coming: Promise<Return> | undefined;

export function SignOnPage(): ReactElement {
  usePageTitle(t`Sign in`);
  const [back, setBack] = useState<Return>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    coming ??= comeBack(location);
    coming.then(setBack, (error: unknown) => setProblem(errorMessage(error, FAILED.login)));
  }, []);

  if (problem) {
    return (
      <AuthCard
        title={t`Sign in`}
        lead={t`That did not work.`}
        otherWay={{ question: t`Want to try again?`, label: t`Sign in`, to: paths.login }}
      >
        <ErrorNotice message={problem} />
      </AuthCard>
    );
  }
  if (!back) return <LinesSkeleton />;
  if (!back.newcomer) return <Navigate to={destinationAfterSignIn(back)} replace />;

  function finish(): void {
    const done = { from: back?.from ?? paths.dashboard };
    coming = Promise.resolve(done);
    setBack(done);
  }
  return (
    <AuthCard
      title={t`Sign up`}
      lead={t`No account here is linked to that sign-in. If you have one, sign in with its password and link it on your profile.`}
      otherWay={{ question: t`Already have an account?`, label: t`Sign in`, to: paths.login }}
    >
      <NewcomerForm newcomer={back.newcomer} inviteCode={back.inviteCode} onRegistered={finish} />
    </AuthCard>
  );
}
