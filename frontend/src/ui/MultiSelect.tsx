import { t } from '@lingui/core/macro';
import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import TextField from '@mui/material/TextField';
import { type ReactElement, useState } from 'react';
import { say } from '../lib/language';
import { NOT_PICKED, useUnsettled } from './unsettled';

const SHOWN_ITEMS = 3;

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

interface MultiSelectProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  error?: string | undefined;
}

export function MultiSelect<Value extends string>(props: MultiSelectProps<Value>): ReactElement {
  const { label, options, value, onChange } = props;
  const [typed, setTyped] = useState('');
  const { inputRef, complaint } = useUnsettled(typed.trim() ? say(NOT_PICKED) : undefined);
  const error = props.error ?? complaint;
  const labelOf = (item: Value): string => options.find((option) => option.value === item)?.label ?? item;
  return (
    <Autocomplete<Value, true>
      multiple
      fullWidth
      disableCloseOnSelect
      options={options.map((option) => option.value)}
      value={[...value]}
      onChange={(_event, chosen) => onChange(chosen)}
      inputValue={typed}
      onInputChange={(_event, text, reason) => {
        if (reason !== 'reset' && !(reason === 'blur' && inputRef.current?.form)) setTyped(text);
      }}
      getOptionLabel={labelOf}
      renderValue={(chosen, getItemProps) => (
        <>
          {chosen.slice(0, SHOWN_ITEMS).map((item, index) => (
            <Chip {...getItemProps({ index })} key={item} size="small" label={labelOf(item)} />
          ))}
          {chosen.length > SHOWN_ITEMS && (
            <Box component="span" sx={{ mx: 0.5, typography: 'body2', color: 'text.secondary' }}>
              {t`+${{ count: chosen.length - SHOWN_ITEMS }} more`}
            </Box>
          )}
        </>
      )}
      renderInput={(params) => (
        <TextField {...params} label={label} inputRef={inputRef} error={Boolean(error)} helperText={error} />
      )}
    />
  );
}
