import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { createClient } from './apollo';
import { forgetKept } from './keptAnswers';
import {
  authHeaders,
  currentSession,
  expireSession,
  forgetSession,
  onSessionChange,
  openCollection,
  type Session,
} from './session';
import { LogoutDocument, MeDocument } from './session.generated';

let opened: { session: Session; client: ApolloClient } | undefined;

/** Each session has a client and a cache of its own, so nothing fetched for one gardener can reach the next. */
export function sessionClient(): ApolloClient {
  const session = currentSession();
  if (opened?.session !== session) {
    void opened?.client.cache.reset({ discardWatches: true });
    const client = createClient(authHeaders(), {
      onUnauthenticated: () => expireSession(session),
      onShutOut: () => {
        if (session === currentSession() && session.collectionId) openCollection(undefined);
      },
    });
    opened = { session, client };
    if (session.user) opened.client.writeQuery({ query: MeDocument, data: { me: session.user } });
  }
  return opened.client;
}

// Empties the old cache at once, even if no screen asks for the new one.
onSessionChange(sessionClient);
onSessionChange(() => {
  if (currentSession().token === null) void forgetKept();
});

export function ClientProvider({ children }: { children: ReactNode }): ReactElement {
  return <ApolloProvider client={useSyncExternalStore(onSessionChange, sessionClient)}>{children}</ApolloProvider>;
}

/** Signs out at once, whether or not the server can be told. */
export function signOut(): void {
  const context = { fetchOptions: { keepalive: true } };
  sessionClient()
    .mutate({ mutation: LogoutDocument, context })
    .catch(() => undefined);
  forgetSession();
}
