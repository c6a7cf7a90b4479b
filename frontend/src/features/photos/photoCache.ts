import type { ApolloCache, ApolloClient } from '@apollo/client';
import { evictFields } from '../../lib/cache';
import { CoverOfPlantDocument } from './photos.generated';

export function evictPhotoList(cache: ApolloCache, plantId: string): void {
  cache.evict({ id: cache.identify({ __typename: 'Plant', id: plantId }), fieldName: 'photos' });
  evictFields(cache, 'journal');
}

/** After a photo comes or goes. The cover is fetched rather than evicted, which would blank every screen of the plant. */
export async function refreshPhotos(client: ApolloClient, plantId: string): Promise<void> {
  await client
    .query({ query: CoverOfPlantDocument, variables: { id: plantId }, fetchPolicy: 'network-only' })
    // The change itself is stored, and the list below asks for the cover again.
    .catch(() => undefined);
  evictPhotoList(client.cache, plantId);
}
