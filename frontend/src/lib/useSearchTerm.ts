import { useDebounced } from './useDebounced';

export interface SearchTerm {
  /** What to search for, once typing has paused on enough characters. */
  term: string | undefined;
  isTooShort: boolean;
  isTyping: boolean;
}

export function useSearchTerm(query: string, minLength: number): SearchTerm {
  const trimmed = query.trim();
  const settled = useDebounced(trimmed);
  const isTooShort = trimmed.length < minLength;
  return {
    term: isTooShort || settled.length < minLength ? undefined : settled,
    isTooShort,
    isTyping: !isTooShort && settled !== trimmed,
  };
}
