import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { RequireAdmin, RequireSignedOut, RequireSignIn } from './guards';
import { AuthLayout } from './layouts/AuthLayout';

const MainLayout = lazyNamed('MainLayout', () => import('./layouts/MainLayout'));
const AdminLayout = lazyNamed('AdminLayout', () => import('./layouts/AdminLayout'));
const DashboardPage = lazyNamed('DashboardPage', () => import('../pages/DashboardPage'));
const PlantsPage = lazyNamed('PlantsPage', () => import('../pages/PlantsPage'));
const AddPlantPage = lazyNamed('AddPlantPage', () => import('../pages/AddPlantPage'));
const PlantPage = lazyNamed('PlantPage', () => import('../pages/PlantPage'));
const EditPlantPage = lazyNamed('EditPlantPage', () => import('../pages/EditPlantPage'));
const SourcesPage = lazyNamed('SourcesPage', () => import('../pages/SourcesPage'));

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
          <Route path={paths.dashboard} element={<DashboardPage />} />
          <Route path={paths.plants} element={<PlantsPage />} />
          <Route path={paths.addPlant} element={<AddPlantPage />} />
          <Route path={paths.plant(':id')} element={<PlantPage />} />
          <Route path={paths.editPlant(':id')} element={<EditPlantPage />} />
          <Route path={paths.sources} element={<SourcesPage />} />
          <Route path={paths.addSource} element={<SourcesPage />} />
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
