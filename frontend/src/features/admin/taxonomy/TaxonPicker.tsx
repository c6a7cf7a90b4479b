import { PAGE_SIZE } from '@contract/limits';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useField } from 'formik';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import { useDebounced } from '../../../lib/useDebounced';
import { BotanicalName } from '../../varieties/BotanicalName';
import { TwoLines } from '../cells';
import { plainName, type Rank, type Taxon } from './ranks';
import { useTaxa } from './useTaxa';

interface TaxonPickerProps {
  /** The form field that gets the chosen id. */
  name: string;
  label: string;
  rank: Rank;
  exceptId: string;
}

export function TaxonPicker({ name, label, rank, exceptId }: TaxonPickerProps): ReactElement {
  const [, { touched, error }, { setValue }] = useField<string>(name);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const { page, query } = useTaxa(rank, { search: search || undefined, limit: PAGE_SIZE.picker });
  const shownError = touched ? error : undefined;

  return (
    <Autocomplete<Taxon>
      options={page?.items ?? []}
      filterOptions={(options) => (query.error ? [] : options.filter(({ id }) => id !== exceptId))}
      loading={query.loading}
      noOptionsText={query.error ? errorMessage(query.error, 'The search failed') : `No ${rank} found for "${search}"`}
      getOptionKey={({ id }) => id}
      getOptionLabel={plainName}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      onInputChange={(_event, text, reason) => {
        if (reason === 'input' || reason === 'clear') setTyped(text);
      }}
      onChange={(_event, taxon) => void setValue(taxon?.id ?? '')}
      renderOption={({ key, ...props }, taxon) => (
        <li key={key} {...props}>
          <TwoLines under={taxon.note}>
            <BotanicalName name={taxon.name} />
          </TwoLines>
        </li>
      )}
      renderInput={(params) => (
        <TextField {...params} label={label} error={Boolean(shownError)} helperText={shownError} />
      )}
    />
  );
}
