import type { ApolloCache } from '@apollo/client';
import { evictFields, evictPlantFields } from '../../lib/cache';
import { forgetCare } from '../journal/careCache';

/** Forgets every list and figure that counts, filters or sorts plants. Call it when a plant comes, changes or goes. */
export function evictPlantLists(cache: ApolloCache): void {
  evictFields(cache, 'plants', 'collectionSummary', 'sources', 'locations', 'location', 'myBadges');
  forgetCare(cache);
}

/** Deleting a plant changes the family trees of its relatives, and the cache does not know which those are. */
export function evictFamilies(cache: ApolloCache): void {
  evictPlantFields(cache, 'ancestors', 'children', 'childCount');
}
