import { type Day, readDay } from '@contract/days';
import TextField from '@mui/material/TextField';
import { useField } from 'formik';
import { type ReactElement, useRef } from 'react';
import { shownError } from './fields';
import { unlessLeavingForButton } from './blur';

interface FormDayFieldProps {
  name: string;
  label: string;
  max?: Day;
}

/** Holds a calendar day as text, or the empty string, so that no time zone can move it. */
export function FormDayField({ name, label, max }: FormDayFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [field, meta] = useField<string>({
    name,
    // A half-typed date reads as empty, and would otherwise be dropped without a word.
    validate: (value: string) =>
      input.current?.validity.badInput || (value && !readDay(value)) ? 'Enter a complete date' : undefined,
  });
  const error = shownError(meta);
  return (
    <TextField
      {...field}
      onBlur={unlessLeavingForButton(field.onBlur)}
      fullWidth
      type="date"
      label={label}
      inputRef={input}
      error={Boolean(error)}
      helperText={error}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max } }}
    />
  );
}
