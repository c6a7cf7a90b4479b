import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import { type ReactElement, useMemo, useState } from 'react';
import { SearchPicker } from '../../ui/SearchPicker';
import { findZones, presentName, zoneLabel } from './timeZones';

export function TimeZoneField(): ReactElement {
  const [{ value }, { error, initialValue = '', touched }, { setValue }] = useField<string>('timeZone');
  const [query, setQuery] = useState('');
  const chosen = useMemo(() => (value ? { id: presentName(value) } : null), [value]);
  const zones = useMemo(() => findZones(query, initialValue).map((id) => ({ id })), [query, initialValue]);
  return (
    <SearchPicker
      label={t`Time zone`}
      value={chosen}
      onChange={(zone) => void setValue(zone?.id ?? '')}
      query={query}
      onQueryChange={setQuery}
      items={zones}
      loading={false}
      labelOf={({ id }) => zoneLabel(id)}
      renderItem={({ id }) => zoneLabel(id)}
      message={zones.length === 0 ? t`No time zone matches. Try the nearest large city` : undefined}
      error={touched ? error : undefined}
      helperText={t`Decides when your day begins`}
    />
  );
}
