import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import type { Option } from './MultiSelect';

interface SelectFieldProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  /** Offers no choice at all under this label. */
  emptyLabel?: string;
}

/** A select that stands outside any form, such as a filter. */
export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactElement {
  const { label, options, value, onChange, emptyLabel } = props;
  return (
    <TextField
      select
      fullWidth
      label={label}
      value={value ?? ''}
      onChange={(event) => onChange(options.find((option) => option.value === event.target.value)?.value)}
    >
      {emptyLabel && <MenuItem value="">{emptyLabel}</MenuItem>}
      {options.map((option) => (
        <MenuItem key={option.value} value={option.value}>
          {option.label}
        </MenuItem>
      ))}
    </TextField>
  );
}
