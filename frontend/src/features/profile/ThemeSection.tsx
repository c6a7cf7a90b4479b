import { t } from '@lingui/core/macro';
import { useColorScheme } from '@mui/material/styles';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { Section } from '../../ui/Section';
import { THEME_MODES } from '../../ui/themeModes';

export function ThemeSection(): ReactElement {
  const { mode: chosen, setMode } = useColorScheme();
  return (
    <Section title={t`Theme`}>
      <ToggleButtonGroup exclusive fullWidth color="primary" value={chosen} aria-label={t`Theme`}>
        {Object.values(THEME_MODES).map(({ mode, label, Icon }) => (
          <ToggleButton key={mode} value={mode} onClick={() => setMode(mode)} sx={{ gap: 0.75 }}>
            <Icon fontSize="small" />
            {say(label)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Section>
  );
}
