import { t } from '@lingui/core/macro';
import Checkbox from '@mui/material/Checkbox';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import FormLabel from '@mui/material/FormLabel';
import type { ReactElement } from 'react';

interface SheetChoicesProps {
  sheets: string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function SheetChoices({ sheets, chosen, onChange }: SheetChoicesProps): ReactElement {
  function toggle(name: string, isOn: boolean): void {
    const next = isOn ? [...chosen, name] : chosen.filter((each) => each !== name);
    if (next.length > 0) onChange(next);
  }
  return (
    <FormControl component="fieldset" sx={{ mb: 2 }}>
      <FormLabel component="legend">{t`Sheets to import`}</FormLabel>
      <FormGroup row>
        {sheets.map((name) => (
          <FormControlLabel
            key={name}
            label={name}
            control={<Checkbox checked={chosen.includes(name)} onChange={(_, isOn) => toggle(name, isOn)} />}
          />
        ))}
      </FormGroup>
    </FormControl>
  );
}
