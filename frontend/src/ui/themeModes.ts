import { msg } from '@lingui/core/macro';
import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import ContrastOutlined from '@mui/icons-material/ContrastOutlined';

export const THEME_MODES = {
  light: {
    mode: 'light',
    label: msg({ message: 'Light', context: 'theme' }),
    hint: msg`Theme: light. Switch to dark`,
    Icon: LightModeOutlined,
    next: 'dark',
  },
  dark: {
    mode: 'dark',
    label: msg({ message: 'Dark', context: 'theme' }),
    hint: msg`Theme: dark. Switch to system`,
    Icon: DarkModeOutlined,
    next: 'system',
  },
  system: {
    mode: 'system',
    label: msg({ message: 'System', context: 'theme' }),
    hint: msg`Theme: system. Switch to light`,
    Icon: ContrastOutlined,
    next: 'light',
  },
} as const;
