import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';

interface SettingSwitchProps {
  label: string;
  hint: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A switch that takes effect at once. */
export function SettingSwitch({ label, hint, checked, disabled, onChange }: SettingSwitchProps): ReactElement {
  return (
    <Box>
      <FormControlLabel
        label={label}
        control={<Switch checked={checked} disabled={disabled} onChange={(_, on) => onChange(on)} />}
      />
      <Typography variant="body2" color="textSecondary">
        {hint}
      </Typography>
    </Box>
  );
}
