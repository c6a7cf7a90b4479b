import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../lib/cache';

/** Forgets every list and figure that counts, filters or sorts plants. Call it when a plant comes, changes or goes. */
export function evictPlantLists(cache: ApolloCache): void {
  evictFields(cache, 'plants', 'collectionSummary', 'sources', 'myBadges');
}
