import { skipToken } from '@apollo/client/react';
import { UNKNOWN_SPECIES } from '@contract/botanical-name';
import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { foldText } from '@contract/text';
import { t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useSearchTerm } from '../../lib/useSearchTerm';
import { SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { BotanicalName } from './BotanicalName';
import type { GenusChoice } from './GenusPicker';
import { type SpeciesNameFragment, useCreateSpeciesMutation, useSpeciesOptionsQuery } from './varieties.generated';

interface Matches {
  matches: SpeciesNameFragment[];
  loading: boolean;
  error: unknown;
}

/** Filters a genus's species in the browser. Only a genus too large for one answer is searched on the server. */
function useSpeciesOf(genusId: string | undefined, search: string | undefined): Matches {
  const limit = PAGE_SIZE.max;
  const whole = useSpeciesOptionsQuery(genusId ? { variables: { genusId, limit } } : skipToken);
  const asksServer = genusId && search && (whole.data?.species.total ?? 0) > limit;
  const searched = useSpeciesOptionsQuery(asksServer ? { variables: { genusId, search, limit } } : skipToken);

  const { data, loading, error } = asksServer ? searched : whole;
  const wanted = foldText(search ?? '');
  return { matches: data?.species.items.filter(({ name }) => foldText(name).includes(wanted)) ?? [], loading, error };
}

interface SpeciesPickerProps {
  genus: GenusChoice | null;
  value: SpeciesNameFragment | null;
  onChange: (species: SpeciesNameFragment | null) => void;
}

/** Always offers `sp.`, which the server records only once a variety uses it; so go by the name, not the id. */
export function SpeciesPicker({ genus, value, onChange }: SpeciesPickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const [failure, setFailure] = useState<string>();
  const { term, isTyping } = useSearchTerm(query, 1);
  const { matches, error, loading: isFetching } = useSpeciesOf(genus?.id, term);
  const [createSpecies] = useCreateSpeciesMutation();

  const name = query.trim();
  const loading = isTyping || isFetching;
  const known = matches.filter((species) => species.name !== UNKNOWN_SPECIES);
  const unknown = genus ? [{ id: UNKNOWN_SPECIES, name: UNKNOWN_SPECIES, genus }] : [];
  const items = name ? [...known, ...unknown] : [...unknown, ...known];
  const isNew = name !== '' && !loading && !items.some((species) => foldText(species.name) === foldText(name));

  const whyEmpty = (): string => {
    if (loading) return say(SEARCHING);
    if (error) return errorMessage(error, FAILED.listSpecies);
    return name ? t`No species found for "${name}"` : t`No species found in ${{ genus: genus?.name ?? '' }}`;
  };

  const create = (genusId: string): void => {
    createSpecies({ variables: { name, genusId } })
      .then(({ data }) => onChange(data?.createSpecies ?? null))
      .catch((cause: unknown) => {
        // The name goes back in the field for another try.
        setQuery(name);
        setFailure(errorMessage(cause, FAILED.createSpecies));
      });
  };

  return (
    <SearchPicker
      label={t`Species`}
      disabled={!genus}
      helperText={genus ? t`Choose sp. if it is unknown or a hybrid` : t`Choose a genus first`}
      value={value}
      onChange={onChange}
      query={query}
      onQueryChange={(text) => {
        setQuery(text);
        setFailure(undefined);
      }}
      error={failure}
      items={items}
      loading={loading}
      labelOf={(species) => species.name}
      renderItem={(species) =>
        species.name === UNKNOWN_SPECIES ? t`sp. (unknown or hybrid)` : <BotanicalName variety={{ species }} />
      }
      message={known.length === 0 ? whyEmpty() : undefined}
      action={genus && isNew ? { label: t`Create species "${name}"`, onSelect: () => create(genus.id) } : undefined}
    />
  );
}
