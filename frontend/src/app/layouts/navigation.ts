import type { Message } from '@contract/message';
import { msg } from '@lingui/core/macro';
import type { SvgIconComponent } from '@mui/icons-material';
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import BackupOutlined from '@mui/icons-material/BackupOutlined';
import CalendarMonthOutlined from '@mui/icons-material/CalendarMonthOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import GrainOutlined from '@mui/icons-material/GrainOutlined';
import GroupOutlined from '@mui/icons-material/GroupOutlined';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined';
import MonitorHeartOutlined from '@mui/icons-material/MonitorHeartOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import PhotoLibraryOutlined from '@mui/icons-material/PhotoLibraryOutlined';
import PlaceOutlined from '@mui/icons-material/PlaceOutlined';
import SellOutlined from '@mui/icons-material/SellOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import SpaOutlined from '@mui/icons-material/SpaOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import ViewTimelineOutlined from '@mui/icons-material/ViewTimelineOutlined';
import WorkspacePremiumOutlined from '@mui/icons-material/WorkspacePremiumOutlined';
import { paths } from '../../lib/paths';

export interface NavItem {
  label: Message;
  to: string;
  Icon: SvgIconComponent;
}

export const PROFILE_ITEM: NavItem = { label: msg`Profile`, to: paths.profile, Icon: PersonOutlined };

/** Shown in the top bar where it is wide enough, and otherwise in the menu. */
export const TOP_ITEMS: NavItem[] = [
  { label: msg`Dashboard`, to: paths.dashboard, Icon: HomeOutlined },
  { label: msg`My Plants`, to: paths.plants, Icon: SpaOutlined },
  { label: msg`Plant Sources`, to: paths.sources, Icon: StorefrontOutlined },
  { label: msg`Badges`, to: paths.badges, Icon: WorkspacePremiumOutlined },
  { label: msg`Labels`, to: paths.labels, Icon: SellOutlined },
];

/** Shown under More in a wide top bar, and otherwise in the menu. */
export const MORE_ITEMS: Array<NavItem & { adminOnly?: boolean; growersOnly?: boolean }> = [
  { label: msg`Seed box`, to: paths.seedBox, Icon: GrainOutlined, growersOnly: true },
  { label: msg`Plan`, to: paths.plan, Icon: ViewTimelineOutlined, growersOnly: true },
  { label: msg`Calendar`, to: paths.calendar, Icon: CalendarMonthOutlined },
  { label: msg`Journal`, to: paths.journal, Icon: MenuBookOutlined },
  { label: msg`Records`, to: paths.records, Icon: AssignmentOutlined },
  { label: msg`Locations`, to: paths.locations, Icon: PlaceOutlined },
  { label: msg`Photo inbox`, to: paths.photoInbox, Icon: PhotoLibraryOutlined },
  { label: msg`Activity`, to: paths.activity, Icon: HistoryOutlined },
  { label: msg`Bin`, to: paths.bin, Icon: DeleteOutlined },
  { label: msg`Sharing`, to: paths.sharing, Icon: GroupOutlined },
  { label: msg`Admin`, to: paths.admin, Icon: ShieldOutlined, adminOnly: true },
];

/** Either side of the Add button. */
export const BOTTOM_ITEMS: Record<'left' | 'right', NavItem[]> = {
  left: [
    { label: msg`Home`, to: paths.dashboard, Icon: HomeOutlined },
    { label: msg`Plants`, to: paths.plants, Icon: SpaOutlined },
  ],
  right: [{ label: msg`Sources`, to: paths.sources, Icon: StorefrontOutlined }, PROFILE_ITEM],
};

export const ADMIN_ITEMS: NavItem[] = [
  { label: msg`Badge Management`, to: paths.adminBadges, Icon: WorkspacePremiumOutlined },
  { label: msg`Taxonomy Management`, to: paths.adminTaxonomy, Icon: AccountTreeOutlined },
  { label: msg`User Management`, to: paths.adminUsers, Icon: GroupOutlined },
  { label: msg`Backup`, to: paths.adminBackup, Icon: BackupOutlined },
  { label: msg`Server check`, to: paths.adminDoctor, Icon: MonitorHeartOutlined },
];

export const ADMIN_ITEMS_TO_COME: Array<Omit<NavItem, 'to'>> = [
  { label: msg`Analytics`, Icon: InsightsOutlined },
  { label: msg`Settings`, Icon: SettingsOutlined },
];
