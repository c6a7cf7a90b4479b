import IconButton from '@mui/material/IconButton';
import { useColorScheme } from '@mui/material/styles';
import type { ReactElement } from 'react';
import { say } from '../lib/language';
import { THEME_MODES } from './themeModes';

export function ThemeToggle(): ReactElement {
  const { mode = 'system', setMode } = useColorScheme();
  const { Icon, hint, next } = THEME_MODES[mode] ?? THEME_MODES.system;
  const label = say(hint);
  return (
    <IconButton aria-label={label} title={label} onClick={() => setMode(next)}>
      <Icon fontSize="small" />
    </IconButton>
  );
}
