import type { ReactElement } from 'react';
import { Navigate, Outlet, Route, Routes } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { useViewer } from '../lib/useViewer';
import { PlantsPage } from '../pages/PlantsPage';
import { GuardUnsavedWork } from './GuardUnsavedWork';
import { MainLayout } from './layouts/MainLayout';
import { LoadViewer } from './LoadViewer';
import { RequireEditor } from './RequireEditor';

// My Plants is small and much used, so it comes with the layout. Every other screen is fetched when it is opened.
const AdminLayout = lazyNamed('AdminLayout', () => import('./layouts/AdminLayout'));
const DashboardPage = lazyNamed('DashboardPage', () => import('../pages/DashboardPage'), 'garden');
const AddPlantPage = lazyNamed('AddPlantPage', () => import('../pages/AddPlantPage'));
const PlantPage = lazyNamed('PlantPage', () => import('../pages/PlantPage'));
const PrintPlantsPage = lazyNamed('PrintPlantsPage', () => import('../pages/PrintPlantsPage'));
const EditPlantPage = lazyNamed('EditPlantPage', () => import('../pages/EditPlantPage'));
const CalendarPage = lazyNamed('CalendarPage', () => import('../pages/CalendarPage'));
const JournalPage = lazyNamed('JournalPage', () => import('../pages/JournalPage'));
const ProblemsPage = lazyNamed('ProblemsPage', () => import('../pages/ProblemsPage'));
const ProblemPage = lazyNamed('ProblemPage', () => import('../pages/ProblemPage'));
const CrossesPage = lazyNamed('CrossesPage', () => import('../pages/CrossesPage'));
const CrossPage = lazyNamed('CrossPage', () => import('../pages/CrossPage'));
const BloomsPage = lazyNamed('BloomsPage', () => import('../pages/BloomsPage'));
const MapPage = lazyNamed('MapPage', () => import('../pages/MapPage'));
const StockTakesPage = lazyNamed('StockTakesPage', () => import('../pages/StockTakesPage'));
const StockTakePage = lazyNamed('StockTakePage', () => import('../pages/StockTakePage'));
const WishlistPage = lazyNamed('WishlistPage', () => import('../pages/WishlistPage'));
const SeedBoxPage = lazyNamed('SeedBoxPage', () => import('../pages/SeedBoxPage'));
const PlanPage = lazyNamed('PlanPage', () => import('../pages/PlanPage'));
const PlannedSowingPage = lazyNamed('PlannedSowingPage', () => import('../pages/PlannedSowingPage'));
const ShoppingListPage = lazyNamed('ShoppingListPage', () => import('../pages/ShoppingListPage'));
const PlanOutcomePage = lazyNamed('PlanOutcomePage', () => import('../pages/PlanOutcomePage'));
const PhotoInboxPage = lazyNamed('PhotoInboxPage', () => import('../pages/PhotoInboxPage'));
const ActivityPage = lazyNamed('ActivityPage', () => import('../pages/ActivityPage'));
const BinPage = lazyNamed('BinPage', () => import('../pages/BinPage'));
const LocationsPage = lazyNamed('LocationsPage', () => import('../pages/LocationsPage'));
const LocationPage = lazyNamed('LocationPage', () => import('../pages/LocationPage'));
const GardenPage = lazyNamed('GardenPage', () => import('../pages/GardenPage'));
const SourcesPage = lazyNamed('SourcesPage', () => import('../pages/SourcesPage'));
const FieldsPage = lazyNamed('FieldsPage', () => import('../pages/FieldsPage'));
const TidyPage = lazyNamed('TidyPage', () => import('../pages/TidyPage'));
const ImportPage = lazyNamed('ImportPage', () => import('../pages/ImportPage'));
const ImportsPage = lazyNamed('ImportsPage', () => import('../pages/ImportsPage'));
const LabelsPage = lazyNamed('LabelsPage', () => import('../pages/LabelsPage'));
const CodePage = lazyNamed('CodePage', () => import('../pages/CodePage'));
const BadgesPage = lazyNamed('BadgesPage', () => import('../pages/BadgesPage'));
const ProfilePage = lazyNamed('ProfilePage', () => import('../pages/ProfilePage'));
const AdminBadgesPage = lazyNamed('AdminBadgesPage', () => import('../pages/AdminBadgesPage'));
const AdminTaxonomyPage = lazyNamed('AdminTaxonomyPage', () => import('../pages/AdminTaxonomyPage'));
const AdminUsersPage = lazyNamed('AdminUsersPage', () => import('../pages/AdminUsersPage'));
const AdminDoctorPage = lazyNamed('AdminDoctorPage', () => import('../pages/AdminDoctorPage'));
const AdminBackupPage = lazyNamed('AdminBackupPage', () => import('../pages/AdminBackupPage'));
const ScanPage = lazyNamed('ScanPage', () => import('../pages/ScanPage'));
const OfflineLabelPage = lazyNamed('OfflineLabelPage', () => import('../pages/OfflineLabelPage'));
const SharingPage = lazyNamed('SharingPage', () => import('../pages/SharingPage'));
const GiftPage = lazyNamed('GiftPage', () => import('../pages/GiftPage'));

function RequireAdmin(): ReactElement {
  return useViewer().isAdmin ? <Outlet /> : <Navigate to={paths.dashboard} replace />;
}

export function SignedInRoutes(): ReactElement {
  return (
    <Routes>
      <Route
        element={
          <GuardUnsavedWork>
            <LoadViewer />
          </GuardUnsavedWork>
        }
      >
        <Route element={<MainLayout />}>
          <Route path={paths.dashboard} element={<DashboardPage />} />
          <Route path={paths.plants} element={<PlantsPage />} />
          <Route path={paths.printPlants} element={<PrintPlantsPage />} />
          <Route path={paths.plant(':id')} element={<PlantPage />} />
          <Route path={paths.calendar} element={<CalendarPage />} />
          <Route path={paths.journal} element={<JournalPage />} />
          <Route path={paths.records} element={<Navigate to={paths.problems} replace />} />
          <Route path={paths.problems} element={<ProblemsPage />} />
          <Route path={paths.problem(':id')} element={<ProblemPage />} />
          <Route path={paths.crosses} element={<CrossesPage />} />
          <Route path={paths.cross(':id')} element={<CrossPage />} />
          <Route path={paths.blooms} element={<BloomsPage />} />
          <Route path={paths.wishlist} element={<WishlistPage />} />
          <Route path={paths.seedBox} element={<SeedBoxPage />} />
          <Route path={paths.plan} element={<PlanPage />} />
          <Route path={paths.plannedSowing(':id')} element={<PlannedSowingPage />} />
          <Route path={paths.shoppingList} element={<ShoppingListPage />} />
          <Route path={paths.planOutcome} element={<PlanOutcomePage />} />
          <Route path={paths.photoInbox} element={<PhotoInboxPage />} />
          <Route path={paths.activity} element={<ActivityPage />} />
          <Route path={paths.bin} element={<BinPage />} />
          <Route path={paths.imports} element={<ImportsPage />} />
          <Route path={paths.locations} element={<LocationsPage />} />
          <Route path={paths.garden} element={<GardenPage />} />
          <Route path={paths.location(':id')} element={<LocationPage />} />
          <Route path={paths.map} element={<MapPage />} />
          <Route path={paths.stockTakes} element={<StockTakesPage />} />
          <Route path={paths.stockTake(':id')} element={<StockTakePage />} />
          <Route path={paths.sources} element={<SourcesPage />} />
          <Route path={paths.addSource} element={<SourcesPage />} />
          <Route path={paths.labels} element={<LabelsPage />} />
          <Route element={<RequireEditor />}>
            <Route path={paths.import} element={<ImportPage />} />
            <Route path={paths.fields} element={<FieldsPage />} />
            <Route path={paths.tidy} element={<TidyPage />} />
            <Route path={paths.addPlant} element={<AddPlantPage />} />
            <Route path={paths.editPlant(':id')} element={<EditPlantPage />} />
          </Route>
          <Route path={paths.code(':id')} element={<CodePage />} />
          <Route path={paths.badges} element={<BadgesPage />} />
          <Route path={paths.profile} element={<ProfilePage />} />
          <Route path={paths.sharing} element={<SharingPage />} />
          <Route path={paths.scan} element={<ScanPage />} />
          <Route path={paths.label(':id')} element={<OfflineLabelPage />} />
          <Route path={paths.gift(':id')} element={<GiftPage />} />
        </Route>

        <Route element={<RequireAdmin />}>
          <Route path={paths.admin} element={<AdminLayout />}>
            <Route index element={<Navigate to={paths.adminBadges} replace />} />
            <Route path={paths.adminBadges} element={<AdminBadgesPage />} />
            <Route path={paths.adminTaxonomy} element={<AdminTaxonomyPage />} />
            <Route path={paths.adminUsers} element={<AdminUsersPage />} />
            <Route path={paths.adminBackup} element={<AdminBackupPage />} />
            <Route path={paths.adminDoctor} element={<AdminDoctorPage />} />
          </Route>
        </Route>
      </Route>

      <Route path="*" element={<Navigate to={paths.dashboard} replace />} />
    </Routes>
  );
}
