import { t } from '@lingui/core/macro';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { shownError } from './fields';
import { MultiSelect, type Option } from './MultiSelect';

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
          helperText={error ?? t`Press Enter after each one`}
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
