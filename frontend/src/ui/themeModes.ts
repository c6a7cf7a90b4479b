import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import ContrastOutlined from '@mui/icons-material/ContrastOutlined';

export const THEME_MODES = {
  light: { mode: 'light', label: 'Light', Icon: LightModeOutlined, next: 'dark' },
  dark: { mode: 'dark', label: 'Dark', Icon: DarkModeOutlined, next: 'system' },
  system: { mode: 'system', label: 'System', Icon: ContrastOutlined, next: 'light' },
} as const;
