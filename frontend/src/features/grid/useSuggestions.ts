import { skipToken } from '@apollo/client/react';
import { formatName, nameOfVariety } from '@contract/botanical-name';
import { MAX_LENGTH, PAGE_SIZE } from '@contract/limits';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { useDebounced } from '../../lib/useDebounced';
import { labelledOptions } from '../../ui/options';
import { useLocationSearchQuery } from '../locations/locations.generated';
import { useSourceOptionsQuery } from '../sources/sources.generated';
import { useVarietySearch } from '../varieties/useVarietySearch';
import type { GridColumn } from './columns';

interface Suggestion {
  label: string;
  hint?: string;
  /** What is sent, if not the label. */
  text?: string;
  linkId?: string;
}

/** What a cell may be filled with. Undefined for a column that takes any text. */
export function useSuggestions({ key, field }: GridColumn, typed: string): Suggestion[] | undefined {
  const words = typed.trim().slice(0, MAX_LENGTH.search);
  const search = useDebounced(words);
  const { varieties } = useVarietySearch(key === 'variety' ? words : '', '');
  const sources = useSourceOptionsQuery(
    key === 'source' ? { variables: { search, limit: PAGE_SIZE.picker } } : skipToken,
  );
  const locations = useLocationSearchQuery(key === 'location' ? { variables: { search } } : skipToken);

  switch (key) {
    case 'variety':
      return varieties.map((each) => ({
        label: formatName(nameOfVariety(each)),
        hint: each.localName,
        linkId: each.id,
      }));
    case 'source':
      return (
        (sources.data ?? sources.previousData)?.sources.items.map(({ id, name }) => ({ label: name, linkId: id })) ?? []
      );
    case 'location':
      return (
        (locations.data ?? locations.previousData)?.locations.items.map(({ id, path }) => ({
          label: path,
          linkId: id,
        })) ?? []
      );
    case 'status':
      return labelledOptions(PLANT_STATUS_LABELS).map(({ value, label }) => ({ label, text: value }));
    default:
      return field?.kind === 'CHOICE' ? field.choices.map((label) => ({ label })) : undefined;
  }
}
