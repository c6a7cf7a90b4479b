import type { BadgeIcon as IconName } from '@contract/vocabulary';
import type { SvgIconComponent } from '@mui/icons-material';
import AutoAwesome from '@mui/icons-material/AutoAwesomeOutlined';
import Cake from '@mui/icons-material/CakeOutlined';
import CalendarMonth from '@mui/icons-material/CalendarMonthOutlined';
import CardGiftcard from '@mui/icons-material/CardGiftcardOutlined';
import EmojiEvents from '@mui/icons-material/EmojiEventsOutlined';
import EmojiNature from '@mui/icons-material/EmojiNatureOutlined';
import Flag from '@mui/icons-material/FlagOutlined';
import Group from '@mui/icons-material/GroupOutlined';
import Home from '@mui/icons-material/HomeOutlined';
import Inventory from '@mui/icons-material/Inventory2Outlined';
import Layers from '@mui/icons-material/LayersOutlined';
import MenuBook from '@mui/icons-material/MenuBookOutlined';
import Place from '@mui/icons-material/PlaceOutlined';
import Public from '@mui/icons-material/PublicOutlined';
import QrCode from '@mui/icons-material/QrCodeOutlined';
import School from '@mui/icons-material/SchoolOutlined';
import Science from '@mui/icons-material/ScienceOutlined';
import Search from '@mui/icons-material/SearchOutlined';
import Star from '@mui/icons-material/StarBorderOutlined';
import Sunny from '@mui/icons-material/WbSunnyOutlined';
import type { SvgIconProps } from '@mui/material/SvgIcon';
import type { ReactElement } from 'react';

const ICONS: Partial<Record<string, SvgIconComponent>> = {
  GlobeAmericas: Public,
  Star,
  Sparkles: AutoAwesome,
  BugAnt: EmojiNature,
  Cake,
  Beaker: Science,
  Home,
  Sun: Sunny,
  Flag,
  MagnifyingGlass: Search,
  RectangleStack: Layers,
  AcademicCap: School,
  ArchiveBox: Inventory,
  MapPin: Place,
  Calendar: CalendarMonth,
  Trophy: EmojiEvents,
  BookOpen: MenuBook,
  Gift: CardGiftcard,
  QrCode,
  Users: Group,
} satisfies Record<IconName, SvgIconComponent>;

export function BadgeIcon({ name, ...props }: SvgIconProps & { name: string }): ReactElement {
  const Icon = ICONS[name] ?? Star;
  return <Icon {...props} />;
}
