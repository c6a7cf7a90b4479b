import { PAGE_SIZE } from '@contract/limits';
import type { Message } from '@contract/message';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import { useField } from 'formik';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useDebounced } from '../../lib/useDebounced';
import { shownError } from '../../ui/fields';
import { SearchPicker } from '../../ui/SearchPicker';
import { usePlantsToCrossQuery } from './crosses.generated';

/** An own plant, or with the empty id, only a name. */
export interface PlantOrName {
  id: string;
  displayName: string;
  number?: string;
}

interface PlantOrNameFieldProps {
  name: string;
  label: string;
  /** What to say if it is left empty. */
  missing: Message;
  onlyPlants?: boolean;
}

export function PlantOrNameField({ name, label, missing, onlyPlants = false }: PlantOrNameFieldProps): ReactElement {
  const validate = (chosen: unknown): string | undefined => (chosen ? undefined : say(missing));
  const [{ value }, meta, { setValue }] = useField<PlantOrName | null>({ name, validate });
  const [query, setQuery] = useState('');
  const typed = query.trim();
  const search = useDebounced(typed);
  const { data, previousData, error } = usePlantsToCrossQuery({ variables: { search, limit: PAGE_SIZE.picker } });
  const plants = (data ?? previousData)?.plants.items ?? [];
  const items: PlantOrName[] = typed && !onlyPlants ? [...plants, { id: '', displayName: typed }] : plants;
  const none = data && items.length === 0 ? t`No plants match` : undefined;
  return (
    <SearchPicker
      label={label}
      placeholder={onlyPlants ? undefined : t`One of your plants, or any name`}
      value={value}
      onChange={(chosen) => void setValue(chosen)}
      query={query}
      onQueryChange={setQuery}
      items={items}
      loading={(!data && !error) || search !== typed}
      labelOf={({ displayName }) => displayName}
      renderItem={({ id, displayName, number = '' }) =>
        id ? t`${displayName} (No. ${number})` : t`Use the name “${displayName}”`
      }
      message={error ? errorMessage(error, FAILED.listPlants) : none}
      error={shownError(meta)}
    />
  );
}
