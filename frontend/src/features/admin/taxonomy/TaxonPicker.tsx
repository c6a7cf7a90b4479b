import { PAGE_SIZE } from '@contract/limits';
import { msg } from '@lingui/core/macro';
import { useField } from 'formik';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import { say } from '../../../lib/language';
import { useDebounced } from '../../../lib/useDebounced';
import { shownError } from '../../../ui/fields';
import { SEARCHING, SearchPicker } from '../../../ui/SearchPicker';
import { BotanicalName } from '../../varieties/BotanicalName';
import { TwoLines } from '../cells';
import { fullName, type Rank, type Taxon } from './ranks';
import { RANK_WORDS } from './rankWords';
import { useTaxa } from './useTaxa';

interface TaxonPickerProps {
  /** The form field that gets the chosen id. */
  name: string;
  label: string;
  rank: Rank;
  exceptId: string;
  initial?: Taxon | undefined;
}

export function TaxonPicker({ name, label, rank, exceptId, initial }: TaxonPickerProps): ReactElement {
  const [, meta, { setValue }] = useField<string>(name);
  const [chosen, setChosen] = useState<Taxon | null>(initial ?? null);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const { page, query } = useTaxa(rank, { search: search || undefined, limit: PAGE_SIZE.picker });
  const loading = search !== typed.trim() || (!query.data && !query.error);
  const taxa = query.error ? [] : (page?.items.filter(({ id }) => id !== exceptId) ?? []);

  const whyEmpty = (): string => {
    if (loading) return say(SEARCHING);
    return query.error ? errorMessage(query.error, msg`The search failed`) : RANK_WORDS[rank].noneFound(search);
  };

  return (
    <SearchPicker
      label={label}
      value={chosen}
      onChange={(taxon) => {
        setChosen(taxon);
        void setValue(taxon?.id ?? '');
      }}
      query={typed}
      onQueryChange={setTyped}
      items={taxa}
      loading={loading}
      labelOf={fullName}
      renderItem={(taxon) => (
        <TwoLines under={taxon.note}>
          <BotanicalName name={taxon.name} />
        </TwoLines>
      )}
      message={taxa.length === 0 ? whyEmpty() : undefined}
      error={shownError(meta)}
    />
  );
}
