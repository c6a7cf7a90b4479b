import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { destinationAfterSignIn } from '../lib/paths';
import { useMeQuery } from '../lib/session.generated';
import { sessionClient } from '../lib/sessionClient';
import { Spinner } from './Spinner';

/** Sends a gardener on from the sign-in and sign-up forms, but only once the server has accepted the token. */
export function ResumeSession(): ReactElement {
  const state: unknown = useLocation().state;
  const { data, loading } = useMeQuery({ client: sessionClient() });
  if (data) return <Navigate to={destinationAfterSignIn(state)} replace />;
  return loading ? <Spinner /> : <Outlet />;
}
