import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { useSession } from '../lib/session';
import { useViewer } from '../lib/useViewer';

// Apollo Client is fetched only once there is a token to check, or a form that needs it.
const ClientProvider = lazyNamed('ClientProvider', () => import('../lib/sessionClient'));
const LoadViewer = lazyNamed('LoadViewer', () => import('./LoadViewer'));
const ResumeSession = lazyNamed('ResumeSession', () => import('./ResumeSession'));

export function WithClient(): ReactElement {
  return (
    <ClientProvider>
      <Outlet />
    </ClientProvider>
  );
}

export function RequireSignIn(): ReactElement {
  const { token, collectionId, leftOnPurpose } = useSession();
  const { pathname, search, hash } = useLocation();
  if (token !== null) return <LoadViewer key={`${token} ${collectionId}`} />;
  return <Navigate to={paths.login} replace state={leftOnPurpose ? null : { from: pathname + search + hash }} />;
}

export function RequireAdmin(): ReactElement {
  return useViewer().isAdmin ? <Outlet /> : <Navigate to={paths.dashboard} replace />;
}

export function RequireSignedOut(): ReactElement {
  const { token } = useSession();
  return token === null ? <Outlet /> : <ResumeSession key={token} />;
}
