import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useField } from 'formik';
import { type ReactElement, useMemo } from 'react';

export function TimeZoneField(): ReactElement {
  const [{ value }, { error }, { setValue }] = useField<string>('timeZone');
  // Browsers list only one spelling of each zone, and it may not be the account's.
  const zones = useMemo(() => [...new Set([value, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort(), [value]);
  return (
    <Autocomplete
      disableClearable
      autoHighlight
      options={zones}
      value={value}
      getOptionLabel={(zone) => zone.replaceAll('_', ' ')}
      onChange={(_event, zone) => void setValue(zone)}
      renderInput={(params) => (
        <TextField
          {...params}
          label="Time zone"
          error={Boolean(error)}
          helperText={error ?? 'Decides when your day begins'}
        />
      )}
    />
  );
}
