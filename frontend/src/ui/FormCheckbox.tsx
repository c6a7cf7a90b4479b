import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import { useField } from 'formik';
import type { ReactElement, ReactNode } from 'react';

export function FormCheckbox({ name, label }: { name: string; label: ReactNode }): ReactElement {
  const [{ value, onChange }] = useField<boolean>(name);
  return <FormControlLabel label={label} control={<Checkbox name={name} checked={value} onChange={onChange} />} />;
}
