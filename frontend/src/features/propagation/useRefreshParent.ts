import { useApolloClient } from '@apollo/client/react';
import { evictPlantLists } from '../plants/plantCache';
import { PlantAfterPropagationDocument } from './propagation.generated';

/** Brings a plant's quantity, offspring and germination up to date after something was raised from it. */
export function useRefreshParent(id: string): () => Promise<void> {
  const client = useApolloClient();
  return async () => {
    await client
      .query({ query: PlantAfterPropagationDocument, variables: { id }, fetchPolicy: 'network-only' })
      // The change is stored. Reporting a failure here would have it made twice.
      .catch(() => undefined);
    client.cache.evict({ id: client.cache.identify({ __typename: 'Plant', id }), fieldName: 'children' });
    evictPlantLists(client.cache);
  };
}
