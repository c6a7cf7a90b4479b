import { ApolloLink } from '@apollo/client';
import { tap } from 'rxjs';
import type { MyCollectionsQuery } from './collection.generated';
import { currentSession, onSessionChange } from './session';
import { createStore } from './store';

/** The gardener's collections as the server itself last named them. A screen's list may be an older, kept one. */
export const memberships = createStore<MyCollectionsQuery['collections'] | undefined>(undefined);
onSessionChange(() => memberships.set(undefined));

export const membershipLink = new ApolloLink((operation, forward) => {
  if (operation.operationName !== 'MyCollections') return forward(operation);
  const session = currentSession();
  return forward(operation).pipe(
    tap(({ data }) => {
      if (data && session === currentSession()) memberships.set((data as MyCollectionsQuery).collections);
    }),
  );
});
