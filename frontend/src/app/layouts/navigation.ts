import type { SvgIconComponent } from '@mui/icons-material';
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import BackupOutlined from '@mui/icons-material/BackupOutlined';
import CalendarMonthOutlined from '@mui/icons-material/CalendarMonthOutlined';
import GroupOutlined from '@mui/icons-material/GroupOutlined';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import PlaceOutlined from '@mui/icons-material/PlaceOutlined';
import SellOutlined from '@mui/icons-material/SellOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import SpaOutlined from '@mui/icons-material/SpaOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import WorkspacePremiumOutlined from '@mui/icons-material/WorkspacePremiumOutlined';
import { paths } from '../../lib/paths';

export interface NavItem {
  label: string;
  to: string;
  Icon: SvgIconComponent;
}

export const PROFILE_ITEM: NavItem = { label: 'Profile', to: paths.profile, Icon: PersonOutlined };

/** Shown in the top bar where it is wide enough, and otherwise in the menu. */
export const TOP_ITEMS: NavItem[] = [
  { label: 'Dashboard', to: paths.dashboard, Icon: HomeOutlined },
  { label: 'My Plants', to: paths.plants, Icon: SpaOutlined },
  { label: 'Plant Sources', to: paths.sources, Icon: StorefrontOutlined },
  { label: 'Badges', to: paths.badges, Icon: WorkspacePremiumOutlined },
  { label: 'Labels', to: paths.labels, Icon: SellOutlined },
];

/** Shown under More in a wide top bar, and otherwise in the menu. */
export const MORE_ITEMS: Array<NavItem & { adminOnly?: boolean }> = [
  { label: 'Calendar', to: paths.calendar, Icon: CalendarMonthOutlined },
  { label: 'Journal', to: paths.journal, Icon: MenuBookOutlined },
  { label: 'Locations', to: paths.locations, Icon: PlaceOutlined },
  { label: 'Sharing', to: paths.sharing, Icon: GroupOutlined },
  { label: 'Admin', to: paths.admin, Icon: ShieldOutlined, adminOnly: true },
];

/** Either side of the Add button. */
export const BOTTOM_ITEMS: Record<'left' | 'right', NavItem[]> = {
  left: [
    { label: 'Home', to: paths.dashboard, Icon: HomeOutlined },
    { label: 'Plants', to: paths.plants, Icon: SpaOutlined },
  ],
  right: [{ label: 'Sources', to: paths.sources, Icon: StorefrontOutlined }, PROFILE_ITEM],
};

export const ADMIN_ITEMS: NavItem[] = [
  { label: 'Badge Management', to: paths.adminBadges, Icon: WorkspacePremiumOutlined },
  { label: 'Taxonomy Management', to: paths.adminTaxonomy, Icon: AccountTreeOutlined },
  { label: 'User Management', to: paths.adminUsers, Icon: GroupOutlined },
  { label: 'Backup', to: paths.adminBackup, Icon: BackupOutlined },
];

export const ADMIN_ITEMS_TO_COME: Array<Omit<NavItem, 'to'>> = [
  { label: 'Analytics', Icon: InsightsOutlined },
  { label: 'Settings', Icon: SettingsOutlined },
];
