import Autocomplete from '@mui/material/Autocomplete';
import Button, { type ButtonProps } from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Switch from '@mui/material/Switch';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { type FieldMetaProps, useField, useFormikContext } from 'formik';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { MultiSelect, type Option } from './MultiSelect';

/** A list's errors arrive as a sparse array, whatever Formik's types say. */
function shownError({ touched, error }: FieldMetaProps<unknown>): string | undefined {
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

interface FormChipsProps {
  name: string;
  label: string;
  suggestions?: readonly string[];
}

/** A list of free texts. Enter adds what was typed, and so does leaving the field. */
export function FormChips({ name, label, suggestions = [] }: FormChipsProps): ReactElement {
  const [{ value }, meta, { setValue, setTouched }] = useField<string[]>(name);
  const error = shownError(meta);
  return (
    <Autocomplete<string, true, false, true>
      multiple
      freeSolo
      autoSelect
      fullWidth
      filterSelectedOptions
      options={suggestions}
      value={value}
      onChange={(_event, items) => {
        void setTouched(true, false);
        void setValue([...new Set(items.map((item) => item.trim()).filter(Boolean))]);
      }}
      renderInput={(params) => (
        <TextField
          {...params}
          label={label}
          error={Boolean(error)}
          helperText={error ?? 'Press Enter after each one'}
        />
      )}
    />
  );
}

interface FormMultiSelectProps {
  name: string;
  label: string;
  options: readonly Option[];
}

export function FormMultiSelect({ name, label, options }: FormMultiSelectProps): ReactElement {
  const [{ value }, meta, { setValue }] = useField<string[]>(name);
  return (
    <MultiSelect
      label={label}
      options={options}
      value={value}
      onChange={(chosen) => void setValue(chosen)}
      error={shownError(meta)}
    />
  );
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
