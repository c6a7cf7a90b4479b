import { readDay } from '@contract/days';
import type { Message } from '@contract/message';
import { t } from '@lingui/core/macro';
import TextField from '@mui/material/TextField';
import { useField, useFormikContext } from 'formik';
import { type ReactElement, useRef } from 'react';
import { say } from '../lib/language';
import { useToday } from '../lib/useViewer';
import { shownError } from './fields';
import { unlessLeavingForButton } from './blur';

interface FormDayFieldProps {
  name: string;
  label: string;
  /** Refuses a day after today, with this message. */
  ifFuture?: Message;
}

/** Holds a calendar day as text, or the empty string, so that no time zone can move it. */
export function FormDayField({ name, label, ifFuture }: FormDayFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const today = useToday();
  const { initialValue } = useFormikContext().getFieldMeta(name);
  const validate = (value: string): string | undefined => {
    // A half-typed date reads as empty, and would otherwise be dropped without a word.
    if (input.current?.validity.badInput || (value && !readDay(value))) return t`Enter a complete date`;
    // A day saved from a time zone further east must not block every other change.
    return ifFuture && value > today && value !== initialValue ? say(ifFuture) : undefined;
  };
  const [field, meta] = useField<string>({ name, validate });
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
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: ifFuture && today } }}
    />
  );
}
