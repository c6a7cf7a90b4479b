import { isAtLeast } from '@contract/roles';
import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { paths } from '../lib/paths';
import { useCollections } from '../lib/useCollection';

/** Keeps a viewer or carer off the screens that are nothing but a form. */
export function RequireEditor(): ReactElement {
  const { open } = useCollections();
  return open && !isAtLeast(open.role, 'EDITOR') ? <Navigate to={paths.plants} replace /> : <Outlet />;
}
