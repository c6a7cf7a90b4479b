import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { createClient } from './apollo';
import { errorCode } from './errors';
import { renewShown } from './freshness';
import { forgetKept } from './offline/keptAnswers';
import { endPush } from './push';
import { currentSession, expireSession, forgetSession, onSessionChange, type Session, requestHeaders } from './session';
import { LogoutDocument, MeDocument } from './session.generated';
import { fingerLifted } from './taps';
import { writesEnded } from './writes';

let opened: { session: Session; client: ApolloClient } | undefined;

/** Each session has a client and a cache of its own, so nothing fetched for one gardener can reach the next. */
export function sessionClient(): ApolloClient {
  const session = currentSession();
  if (opened?.session !== session) {
    void opened?.client.cache.reset({ discardWatches: true });
    const client = createClient(requestHeaders(), () => expireSession(session));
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

// The one rule for what a write does to the screens. No mutation has to say what it changes.
writesEnded.subscribe(() => void fingerLifted().then(() => renewShown(sessionClient())));

export function ClientProvider({ children }: { children: ReactNode }): ReactElement {
  return <ApolloProvider client={useSyncExternalStore(onSessionChange, sessionClient)}>{children}</ApolloProvider>;
}

const LOGOUT_TIMEOUT_MS = 5000;

/** Signs out at once, and then gives whether the server has ended the session too. */
export function signOut(): Promise<boolean> {
  const context = { fetchOptions: { keepalive: true }, timeoutMs: LOGOUT_TIMEOUT_MS };
  const telling = sessionClient().mutate({ mutation: LogoutDocument, context });
  forgetSession();
  // The next person at this browser must not get these reminders.
  void endPush().catch(() => undefined);
  return telling.then(
    () => true,
    (error: unknown) => errorCode(error) === 'UNAUTHENTICATED',
  );
}
