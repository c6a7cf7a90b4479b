import { usePlantTagsQuery } from './plants.generated';

/** The tags in use in the collection; none while they load or if they cannot be had. */
export function usePlantTags(): string[] {
  const { data } = usePlantTagsQuery();
  return data?.collectionSummary.tags.map((tag) => tag.label) ?? [];
}
