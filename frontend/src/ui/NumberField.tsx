import { t } from '@lingui/core/macro';
import InputAdornment from '@mui/material/InputAdornment';
import TextField from '@mui/material/TextField';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { LOCALE } from '../lib/locale';
import { useUnsettled } from './unsettled';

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

/** A number that stands outside any form. Whatever uses it calls `confirmSettled` first. */
export function NumberField({ label, value, onChange, min, max, unit, helperText }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const number = typed?.trim() ? Number(typed) : NaN;
  const allowed =
    number >= min && number <= max && (unit !== undefined || Number.isInteger(number)) ? number : undefined;
  const problem =
    typed !== undefined && allowed === undefined
      ? t`From ${{ min: min.toLocaleString(LOCALE) }} to ${{ max: max.toLocaleString(LOCALE) }}`
      : undefined;
  const { inputRef } = useUnsettled(problem);

  // Follow a change from outside, but not the echo of what was typed here.
  const [given, setGiven] = useState(value);
  if (value !== given) {
    setGiven(value);
    if (value !== allowed) setTyped(undefined);
  }

  // An effect, since what was typed may also become allowed when the limits change.
  const send = useEffectEvent(onChange);
  useEffect(() => {
    if (allowed !== undefined) send(allowed);
  }, [allowed]);

  return (
    <TextField
      fullWidth
      type="number"
      label={label}
      inputRef={inputRef}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      error={problem !== undefined}
      helperText={problem ?? helperText}
      slotProps={{
        htmlInput: { min, max, step: unit ? 'any' : 1 },
        input: { endAdornment: unit && <InputAdornment position="end">{unit}</InputAdornment> },
      }}
    />
  );
}
