import { skipToken } from '@apollo/client/react';
import { MIN_LENGTH, PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { SOURCE_TYPE_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import ListItemText from '@mui/material/ListItemText';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useSearchTerm } from '../../lib/useSearchTerm';
import { KEEP_TYPING, SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { type SourceNameFragment, useSourceOptionsQuery } from './sources.generated';

export interface SourceChoiceProps {
  value: SourceNameFragment | null;
  onChange: (source: SourceNameFragment | null) => void;
  helperText?: string | undefined;
}

/** Finds one of the gardener's sources. With `onAdd` it also offers to add one, named as typed. */
export function SourceSearch({
  onAdd,
  ...props
}: SourceChoiceProps & { onAdd?: (name: string) => void }): ReactElement {
  const [query, setQuery] = useState('');
  const { term, isTooShort, isTyping } = useSearchTerm(query, MIN_LENGTH.search);
  const result = useSourceOptionsQuery(
    term === undefined ? skipToken : { variables: { search: term, limit: PAGE_SIZE.picker } },
  );
  const loading = isTyping || result.loading;
  const sources = term === undefined ? [] : (result.data?.sources.items ?? []);

  const whyEmpty = (): string => {
    if (isTooShort) return say(KEEP_TYPING);
    if (loading) return say(SEARCHING);
    return result.error
      ? errorMessage(result.error, FAILED.listSources)
      : t`No sources found for "${{ query: query.trim() }}"`;
  };

  return (
    <SearchPicker
      {...props}
      label={t`Plant source`}
      placeholder={t`A nursery, a shop, a friend`}
      query={query}
      onQueryChange={setQuery}
      items={sources}
      loading={loading}
      labelOf={(source) => source.name}
      renderItem={(source) => <ListItemText primary={source.name} secondary={say(SOURCE_TYPE_LABELS[source.type])} />}
      message={sources.length === 0 ? whyEmpty() : undefined}
      action={onAdd && { label: t`Add new source`, onSelect: () => onAdd(query.trim()) }}
    />
  );
}
