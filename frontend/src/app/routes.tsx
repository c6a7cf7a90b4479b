import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { RequireAdmin, RequireSignedOut, RequireSignIn } from './guards';
import { AuthLayout } from './layouts/AuthLayout';

const MainLayout = lazyNamed('MainLayout', () => import('./layouts/MainLayout'));
const AdminLayout = lazyNamed('AdminLayout', () => import('./layouts/AdminLayout'));

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<RequireSignedOut />}>
        <Route element={<AuthLayout />}>
          <Route path={paths.login} element={null} />
        </Route>
      </Route>

      <Route element={<RequireSignIn />}>
        <Route element={<MainLayout />}>
          <Route path={paths.dashboard} element={null} />
        </Route>

        <Route element={<RequireAdmin />}>
          <Route path={paths.admin} element={<AdminLayout />}>
            <Route index element={<Navigate to={paths.adminBadges} replace />} />
          </Route>
        </Route>
      </Route>

      <Route path="*" element={<Navigate to={paths.dashboard} replace />} />
    </Routes>
  );
}
