import { useWordsInUseQuery } from './plants.generated';

/** The server's label for plants whose type is not known. */
export const UNKNOWN_TYPE = 'unknown';

/** The tags and plant types found in the collection; none while they load. */
export function useWordsInUse(): { tags: string[]; types: string[]; hasFailed: boolean } {
  const { data, error } = useWordsInUseQuery();
  const summary = data?.collectionSummary;
  return {
    hasFailed: !data && error !== undefined,
    tags: summary?.tags.map(({ label }) => label) ?? [],
    types: summary?.byType.map(({ label }) => label).filter((type) => type !== UNKNOWN_TYPE) ?? [],
  };
}
