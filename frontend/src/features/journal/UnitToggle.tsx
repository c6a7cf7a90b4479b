import { t } from '@lingui/core/macro';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactElement } from 'react';
import { UNIT_SYSTEMS } from './amounts';
import { setUnitSystem, useUnitSystem } from './unitSystem';

export function UnitToggle(): ReactElement {
  return (
    <ToggleButtonGroup exclusive size="small" color="primary" value={useUnitSystem()} aria-label={t`Units`}>
      {UNIT_SYSTEMS.map((system) => (
        <ToggleButton key={system} value={system} onClick={() => setUnitSystem(system)} sx={{ px: 1.25 }}>
          {system === 'metric' ? t`Metric` : t`Imperial`}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
