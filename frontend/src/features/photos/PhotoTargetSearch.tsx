import { skipToken } from '@apollo/client/react';
import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import ListItemText from '@mui/material/ListItemText';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useSearchTerm } from '../../lib/useSearchTerm';
import { SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { type PhotoTargetFragment, usePhotoTargetsQuery } from './photos.generated';

interface PhotoTargetSearchProps {
  label: string;
  value: PhotoTargetFragment | null;
  onChange: (plant: PhotoTargetFragment | null) => void;
  autoFocus?: boolean;
}

/** Finds the plant that a photo shows. One with exactly the number that is typed comes first. */
export function PhotoTargetSearch(props: PhotoTargetSearchProps): ReactElement {
  const [query, setQuery] = useState('');
  const { term, isTyping } = useSearchTerm(query, 1);
  const result = usePhotoTargetsQuery(term ? { variables: { term, limit: PAGE_SIZE.picker } } : skipToken);
  const loading = isTyping || result.loading;
  const found = term && result.data ? [...result.data.numbered.items, ...result.data.named.items] : [];
  const plants = [...new Map(found.map((plant) => [plant.id, plant])).values()];

  const whyEmpty = (): string => {
    if (loading) return say(SEARCHING);
    if (!term) return t`Type a name or a number`;
    return result.error ? errorMessage(result.error, FAILED.listPlants) : t`No plants match`;
  };

  return (
    <SearchPicker
      {...props}
      query={query}
      onQueryChange={setQuery}
      items={plants}
      loading={loading}
      labelOf={(plant) => plant.displayName}
      renderItem={({ displayName, number, location }) => (
        <ListItemText
          primary={displayName}
          secondary={[t`No. ${number}`, location?.name].filter(Boolean).join(' · ')}
        />
      )}
      message={plants.length === 0 ? whyEmpty() : undefined}
    />
  );
}
