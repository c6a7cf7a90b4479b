import { capitalised } from '@contract/wording';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { ReactElement } from 'react';
import { UNIT_SYSTEMS } from './amounts';
import { setUnitSystem, useUnitSystem } from './unitSystem';

export function UnitToggle(): ReactElement {
  return (
    <ToggleButtonGroup exclusive size="small" color="primary" value={useUnitSystem()} aria-label="Units">
      {UNIT_SYSTEMS.map((system) => (
        <ToggleButton key={system} value={system} onClick={() => setUnitSystem(system)} sx={{ px: 1.25 }}>
          {capitalised(system)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
