import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../lib/cache';

export function evictLocationLists(cache: ApolloCache): void {
  evictFields(cache, 'locations', 'location');
}

/** Renaming, moving or deleting a location changes the paths inside it, wherever they show. So all is fetched again. */
export function evictAllPaths(cache: ApolloCache): void {
  cache.modify({ fields: (value: unknown, { fieldName, DELETE }) => (fieldName === 'me' ? value : DELETE) });
  cache.gc();
}
