import { skipToken } from '@apollo/client/react';
import { MIN_LENGTH, PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import type { VarietyFilter } from '../../lib/schema.generated';
import { useSearchTerm } from '../../lib/useSearchTerm';
import { KEEP_TYPING, SEARCHING } from '../../ui/SearchPicker';
import { useVarietySearchQuery, type VarietyDetailsFragment } from './varieties.generated';

interface VarietySearch {
  varieties: readonly VarietyDetailsFragment[];
  loading: boolean;
  isTooShort: boolean;
  /** Why the list is empty. */
  message: string | undefined;
}

/** A search that fails gives an empty list and no alert, but does not claim that nothing was found. */
export function useVarietySearch(query: string, nothingFound: string, filter?: VarietyFilter): VarietySearch {
  const { term, isTooShort, isTyping } = useSearchTerm(query, MIN_LENGTH.search);
  const result = useVarietySearchQuery(
    term === undefined ? skipToken : { variables: { search: term, filter, limit: PAGE_SIZE.picker } },
  );
  const loading = isTyping || result.loading;
  const varieties = term === undefined || result.error ? [] : (result.data?.varieties.items ?? []);

  if (isTooShort) return { varieties, loading, isTooShort, message: say(KEEP_TYPING) };
  const outcome = result.error ? errorMessage(result.error, FAILED.searchVarieties) : nothingFound;
  const whyEmpty = loading ? say(SEARCHING) : outcome;
  return { varieties, loading, isTooShort, message: varieties.length === 0 ? whyEmpty : undefined };
}
