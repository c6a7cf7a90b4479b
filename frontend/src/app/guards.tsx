import type { ReactElement } from 'react';
import { matchPath, Navigate, Outlet, useLocation } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { useSession } from '../lib/session';
import { AskServer } from '../ui/AskServer';

// Apollo Client is fetched only once there is a token to check, or a form that needs it.
const ClientProvider = lazyNamed('ClientProvider', () => import('../lib/sessionClient'), 'garden');
const SignedInRoutes = lazyNamed('SignedInRoutes', () => import('./SignedInRoutes'), 'garden');
const ResumeSession = lazyNamed('ResumeSession', () => import('./ResumeSession'), 'garden');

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
  if (token !== null) return <SignedInRoutes key={`${token} ${collectionId}`} />;
  if (matchPath(paths.label(':id'), pathname)) return <AskServer />;
  return <Navigate to={paths.login} replace state={leftOnPurpose ? null : { from: pathname + search + hash }} />;
}

export function RequireSignedOut(): ReactElement {
  const { token } = useSession();
  return token === null ? <Outlet /> : <ResumeSession key={token} />;
}
