import { type FieldFormat, fits, isAmount } from '@contract/fields';
import { t } from '@lingui/core/macro';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { formatValue, misfitWords } from './formatValue';

interface FieldValueInputProps {
  field: FieldFormat;
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string | undefined;
}

/** Takes any text, since no value is refused, and says how it will be read. */
export function FieldValueInput({ field, label, value, onChange, error }: FieldValueInputProps): ReactElement {
  const { kind, unit, choices = [] } = field;
  const reading = fits(field, value) ? formatValue(field, value) : misfitWords(field);
  const hint = kind === 'DATE' ? t`A day, a month or a year` : unit;
  const shared = { label, error: error !== undefined, helperText: error ?? (reading === value ? hint : reading) };
  if (kind === 'CHOICE' || kind === 'YES_NO') {
    return (
      <Autocomplete<string, false, false, true>
        freeSolo
        fullWidth
        forcePopupIcon
        openOnFocus
        options={kind === 'CHOICE' ? choices : [t`Yes`, t`No`]}
        // A value that is set must not hide the other choices.
        filterOptions={fits(field, value) ? (options): string[] => options : undefined}
        value={value}
        inputValue={value}
        onInputChange={(_event, text) => text !== value && onChange(text)}
        renderInput={(params) => <TextField {...params} {...shared} />}
      />
    );
  }
  return (
    <TextField
      {...shared}
      fullWidth
      multiline={kind === 'TEXT'}
      maxRows={kind === 'TEXT' ? 4 : undefined}
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ htmlInput: { inputMode: isAmount(kind) ? 'decimal' : undefined } }}
    />
  );
}
