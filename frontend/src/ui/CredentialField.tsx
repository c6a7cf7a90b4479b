import FormControl from '@mui/material/FormControl';
import FormHelperText from '@mui/material/FormHelperText';
import InputLabel from '@mui/material/InputLabel';
import OutlinedInput, { type OutlinedInputProps } from '@mui/material/OutlinedInput';
import { useField } from 'formik';
import { type ReactElement, useId } from 'react';
import { unlessLeavingForButton } from './blur';

type CredentialFieldProps = OutlinedInputProps & { name: string; label: string; helperText?: string };

/** An email or password field. It does without `TextField`, which would bring menus and modals to the sign-in page. */
export function CredentialField({ helperText, inputMode, ...props }: CredentialFieldProps): ReactElement {
  const id = useId();
  const [field, meta] = useField<string>(props.name);
  const error = meta.touched ? meta.error : undefined;
  const note = error ?? helperText;
  return (
    <FormControl fullWidth error={Boolean(error)}>
      <InputLabel htmlFor={id}>{props.label}</InputLabel>
      <OutlinedInput
        {...field}
        onBlur={unlessLeavingForButton(field.onBlur)}
        {...props}
        id={id}
        aria-describedby={note && `${id}-note`}
        inputProps={{ inputMode, autoCapitalize: 'none', spellCheck: false }}
      />
      {note && <FormHelperText id={`${id}-note`}>{note}</FormHelperText>}
    </FormControl>
  );
}
