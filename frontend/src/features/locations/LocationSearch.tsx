import { msg, t } from '@lingui/core/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useDebounced } from '../../lib/useDebounced';
import { SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { type LocationNameFragment, useLocationSearchQuery } from './locations.generated';

export interface LocationChoiceProps {
  value: LocationNameFragment | null;
  onChange: (location: LocationNameFragment | null) => void;
  label?: string;
  helperText?: ReactNode;
}

interface LocationSearchProps extends LocationChoiceProps {
  /** Offers to add what was typed. */
  onAdd?: (name: string) => void;
  /** Leaves out the locations that make no sense here. */
  allows?: (location: LocationNameFragment) => boolean;
}

/** Picks one of the locations that exist. */
export function LocationSearch(props: LocationSearchProps): ReactElement {
  const { value, onChange, label = t`Location`, helperText, onAdd, allows = () => true } = props;
  const [query, setQuery] = useState('');
  const typed = query.trim();
  const search = useDebounced(typed);
  const { data, previousData, error } = useLocationSearchQuery({ variables: { search } });
  const found = (data ?? (error ? undefined : previousData))?.locations;
  const isWaiting = (!data && !error) || search !== typed;

  const message = (): string | undefined => {
    if (!found && error) return errorMessage(error, msg`Failed to load locations`);
    if (!found || (isWaiting && found.total === 0)) return say(SEARCHING);
    if (found.total === 0) return search ? t`No locations match` : t`No locations yet`;
    return found.total > found.items.length ? t`Type to find the others` : undefined;
  };

  return (
    <SearchPicker
      label={label}
      value={value}
      onChange={onChange}
      query={query}
      onQueryChange={setQuery}
      items={found?.items.filter(allows) ?? []}
      loading={isWaiting}
      labelOf={(location) => location.path}
      renderItem={(location) => location.path}
      message={message()}
      action={onAdd && { label: t`Add a location`, onSelect: () => onAdd(typed) }}
      helperText={helperText}
    />
  );
}
