import Button, { type ButtonProps } from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Switch from '@mui/material/Switch';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { type FieldMetaProps, useField, useFormikContext } from 'formik';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Option } from './MultiSelect';

/** A list's errors arrive as a sparse array, whatever Formik's types say. */
export function shownError({ touched, error }: FieldMetaProps<unknown>): string | undefined {
  return touched ? [error].flat().find(Boolean) : undefined;
}

type FormTextFieldProps = TextFieldProps & { name: string };

export function FormTextField({ name, helperText, ...props }: FormTextFieldProps): ReactElement {
  const [field, meta] = useField<string>(name);
  const error = shownError(meta);
  return <TextField fullWidth {...field} {...props} error={Boolean(error)} helperText={error ?? helperText} />;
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

export function FormCheckbox({ name, label }: ToggleProps): ReactElement {
  const [{ value, onChange }] = useField<boolean>(name);
  return <FormControlLabel label={label} control={<Checkbox name={name} checked={value} onChange={onChange} />} />;
}

export function FormSwitch({ name, label }: ToggleProps): ReactElement {
  const [{ value, onChange }] = useField<boolean>(name);
  return <FormControlLabel label={label} control={<Switch name={name} checked={value} onChange={onChange} />} />;
}

/** After a refused submit it moves the focus to the first invalid field, which may be out of sight. */
export function SubmitButton({
  pendingLabel,
  children,
  ...props
}: ButtonProps & { pendingLabel?: string }): ReactElement {
  const { isSubmitting, submitCount } = useFormikContext();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (submitCount === 0 || isSubmitting) return;
    button.current?.form?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [submitCount, isSubmitting]);

  return (
    <Button ref={button} type="submit" variant="contained" {...props} disabled={isSubmitting || props.disabled}>
      {isSubmitting && pendingLabel ? pendingLabel : children}
    </Button>
  );
}
