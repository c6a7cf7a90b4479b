import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../../lib/cache';

/** After a definition changes, any list of badges may be wrong, those on plants included. */
export function forgetBadges(cache: ApolloCache): void {
  evictFields(cache, 'badges', 'badgeAnalytics', 'myBadges', 'plants', 'plant');
  cache.gc();
}
