import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../lib/cache';

/** Forgets every list and figure that counts, filters or sorts plants. Call it when a plant comes, changes or goes. */
export function evictPlantLists(cache: ApolloCache): void {
  evictFields(cache, 'plants', 'collectionSummary', 'sources', 'locations', 'location', 'myBadges');
}

/** Deleting a plant changes the family trees of its relatives, and the cache does not know which those are. */
export function evictFamilies(cache: ApolloCache): void {
  const ids = Object.keys(Object.assign({}, cache.extract())).filter((id) => id.startsWith('Plant:'));
  cache.batch({
    update: () => {
      for (const id of ids)
        for (const fieldName of ['ancestors', 'children', 'childCount']) cache.evict({ id, fieldName });
    },
  });
}
