import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Switch from '@mui/material/Switch';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { type FieldMetaProps, useField } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import type { Option } from './MultiSelect';
import { unlessLeavingForButton } from './blur';

/** A list's errors arrive as a sparse array, whatever Formik's types say. */
export function shownError({ touched, error }: FieldMetaProps<unknown>): string | undefined {
  return touched ? [error].flat().find(Boolean) : undefined;
}

type FormTextFieldProps = TextFieldProps & { name: string };

export function FormTextField({ name, helperText, ...props }: FormTextFieldProps): ReactElement {
  const [field, meta] = useField<string>(name);
  const error = shownError(meta);
  return (
    <TextField
      fullWidth
      {...field}
      onBlur={unlessLeavingForButton(field.onBlur)}
      {...props}
      error={Boolean(error)}
      helperText={error ?? helperText}
    />
  );
}

type FormSelectProps = FormTextFieldProps & {
  options: readonly Option[];
  /** Offers the empty string under this label. */
  emptyLabel?: string;
};

export function FormSelect({ options, emptyLabel, ...props }: FormSelectProps): ReactElement {
  return (
    <FormTextField select {...props}>
      {emptyLabel && <MenuItem value="">{emptyLabel}</MenuItem>}
      {options.map(({ value, label }) => (
        <MenuItem key={value} value={value}>
          {label}
        </MenuItem>
      ))}
    </FormTextField>
  );
}

interface ToggleProps {
  name: string;
  label: ReactNode;
}

export function FormSwitch({ name, label }: ToggleProps): ReactElement {
  const [{ value, onChange }] = useField<boolean>(name);
  return <FormControlLabel label={label} control={<Switch name={name} checked={value} onChange={onChange} />} />;
}
