import type { ReactElement } from 'react';
import { FormTextField } from './fields';

interface CountFieldProps {
  name: string;
  label: string;
  helperText?: string;
  autoFocus?: boolean;
}

/** A whole number, kept as text so that it can be empty. */
export function CountField(props: CountFieldProps): ReactElement {
  return <FormTextField {...props} autoComplete="off" slotProps={{ htmlInput: { inputMode: 'numeric' } }} />;
}
