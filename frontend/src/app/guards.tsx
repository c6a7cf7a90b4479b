import { FAILED } from '@contract/messages';
import Container from '@mui/material/Container';
import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { errorMessage } from '../lib/errors';
import { destinationAfterSignIn, paths } from '../lib/paths';
import { useSession } from '../lib/session';
import { useMeQuery } from '../lib/session.generated';
import { useViewer, ViewerContext } from '../lib/useViewer';
import { ErrorPanel } from '../ui/panels';
import { Spinner } from './Spinner';

/** A refused token is dropped by the client. Any other failure keeps the gardener signed in and offers a retry. */
function LoadViewer(): ReactElement {
  const { data, previousData, error, loading, refetch } = useMeQuery();
  const viewer = (data ?? previousData)?.me;
  if (viewer) {
    return (
      <ViewerContext value={viewer}>
        <Outlet />
      </ViewerContext>
    );
  }
  if (loading || !error) return <Spinner />;
  return (
    <Container component="main" maxWidth="sm" sx={{ py: 10 }}>
      <ErrorPanel message={errorMessage(error, FAILED.other)} onRetry={() => void refetch().catch(() => undefined)} />
    </Container>
  );
}

export function RequireSignIn(): ReactElement {
  const { token, leftOnPurpose } = useSession();
  const { pathname, search, hash } = useLocation();
  if (token !== null) return <LoadViewer key={token} />;
  return <Navigate to={paths.login} replace state={leftOnPurpose ? null : { from: pathname + search + hash }} />;
}

export function RequireAdmin(): ReactElement {
  return useViewer().isAdmin ? <Outlet /> : <Navigate to={paths.dashboard} replace />;
}

/** Sends a gardener on from the sign-in and sign-up forms, but only once the server has accepted the token. */
export function RequireSignedOut(): ReactElement {
  const { token } = useSession();
  const state: unknown = useLocation().state;
  const { data, loading } = useMeQuery({ skip: token === null });
  if (token !== null && data) return <Navigate to={destinationAfterSignIn(state)} replace />;
  return loading ? <Spinner /> : <Outlet />;
}
