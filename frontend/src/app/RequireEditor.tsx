import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { paths } from '../lib/paths';
import { useCollections } from '../lib/useCollection';

/** Keeps a viewer off the screens that are nothing but a form. */
export function RequireEditor(): ReactElement {
  return useCollections().open?.role === 'VIEWER' ? <Navigate to={paths.plants} replace /> : <Outlet />;
}
