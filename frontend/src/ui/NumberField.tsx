import InputAdornment from '@mui/material/InputAdornment';
import TextField from '@mui/material/TextField';
import { type ReactElement, useState } from 'react';

interface NumberFieldProps {
  label: string;
  value: number;
  /** Called only with a number that is allowed. */
  onChange: (value: number) => void;
  min: number;
  max: number;
  /** With a unit it takes fractions; without, it counts. */
  unit?: string;
  helperText?: string;
}

/** A number that stands outside any form. Leaving it with something invalid puts back the last good value. */
export function NumberField({ label, value, onChange, min, max, unit, helperText }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isAllowed = (text: string): boolean =>
    text.trim() !== '' &&
    Number(text) >= min &&
    Number(text) <= max &&
    (unit !== undefined || Number.isInteger(Number(text)));
  const isWrong = typed !== undefined && !isAllowed(typed);

  return (
    <TextField
      fullWidth
      type="number"
      label={label}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isAllowed(target.value)) onChange(Number(target.value));
      }}
      onBlur={() => setTyped(undefined)}
      error={isWrong}
      helperText={isWrong ? `From ${min.toLocaleString()} to ${max.toLocaleString()}` : helperText}
      slotProps={{
        htmlInput: { min, max, step: unit ? 'any' : 1 },
        input: { endAdornment: unit && <InputAdornment position="end">{unit}</InputAdornment> },
      }}
    />
  );
}
