import { skipToken } from '@apollo/client/react';
import { MIN_LENGTH, PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { foldText } from '@contract/text';
import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useSearchTerm } from '../../lib/useSearchTerm';
import { SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { type SpeciesNameFragment, useCreateGenusMutation, useGenusOptionsQuery } from './varieties.generated';

export type GenusChoice = SpeciesNameFragment['genus'];

interface GenusPickerProps {
  value: GenusChoice | null;
  onChange: (genus: GenusChoice | null) => void;
}

export function GenusPicker({ value, onChange }: GenusPickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const [failure, setFailure] = useState<string>();
  const { term, isTooShort, isTyping } = useSearchTerm(query, MIN_LENGTH.genusSearch);
  const result = useGenusOptionsQuery(
    term === undefined ? skipToken : { variables: { search: term, limit: PAGE_SIZE.picker } },
  );
  const [createGenus] = useCreateGenusMutation();

  const name = query.trim();
  const loading = isTyping || result.loading;
  const genera = term === undefined ? [] : (result.data?.genera.items ?? []);
  const isNew = !isTooShort && !loading && !genera.some((genus) => foldText(genus.name) === foldText(name));

  const whyEmpty = (): string => {
    if (isTooShort) return t`Type to search`;
    if (loading) return say(SEARCHING);
    return result.error ? errorMessage(result.error, FAILED.listGenera) : t`No genera found for "${name}"`;
  };

  const create = (): void => {
    createGenus({ variables: { name } })
      .then(({ data }) => onChange(data?.createGenus ?? null))
      .catch((cause: unknown) => {
        // The name goes back in the field for another try.
        setQuery(name);
        setFailure(errorMessage(cause, FAILED.createGenus));
      });
  };

  return (
    <SearchPicker
      autoFocus
      label={t`Genus`}
      placeholder={t`Such as Solanum`}
      value={value}
      onChange={onChange}
      query={query}
      onQueryChange={(text) => {
        setQuery(text);
        setFailure(undefined);
      }}
      error={failure}
      items={genera}
      loading={loading}
      labelOf={(genus) => genus.name}
      renderItem={(genus) => (
        <>
          <i>{genus.name}</i>
          <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto', pl: 1 }}>
            {genus.family}
          </Typography>
        </>
      )}
      message={genera.length === 0 ? whyEmpty() : undefined}
      action={isNew ? { label: t`Create genus "${name}"`, onSelect: create } : undefined}
    />
  );
}
