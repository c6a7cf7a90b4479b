import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import SettingsBrightnessOutlined from '@mui/icons-material/SettingsBrightnessOutlined';

export const THEME_MODES = {
  light: { mode: 'light', label: 'Light', Icon: LightModeOutlined, next: 'dark' },
  dark: { mode: 'dark', label: 'Dark', Icon: DarkModeOutlined, next: 'system' },
  system: { mode: 'system', label: 'System', Icon: SettingsBrightnessOutlined, next: 'light' },
} as const;
