import type { ApolloClient } from '@apollo/client';
import { useSyncExternalStore } from 'react';
import { createClient } from './apollo';
import { LogoutDocument, MeDocument, type ViewerFragment } from './session.generated';
import { readStored, writeStored } from './storage';
import { createStore } from './store';

const TOKEN_KEY = 'sessionToken';

/** Each token has a client and a cache of its own, so nothing fetched for one gardener can reach the next. */
export interface Session {
  token: string | null;
  client: ApolloClient;
  /** True after Logout, when the page that was open should not be offered to whoever signs in next. */
  leftOnPurpose: boolean;
}

const headersFor = (token: string | null): Record<string, string> =>
  token === null ? {} : { authorization: `Bearer ${token}` };

function openSession(token: string | null, leftOnPurpose = false): Session {
  const client = createClient(headersFor(token), () => {
    // A late refusal of an old token must not end the session that followed it.
    if (token !== null && token === sessions.get().token) switchTo(openSession(null));
  });
  return { token, client, leftOnPurpose };
}

const sessions = createStore(openSession(readStored(TOKEN_KEY)));

function switchTo(next: Session): void {
  const previous = sessions.get();
  writeStored(TOKEN_KEY, next.token);
  sessions.set(next);
  void previous.client.cache.reset({ discardWatches: true });
}

// Signing in or out in one tab does the same in the others.
window.addEventListener('storage', () => {
  const token = readStored(TOKEN_KEY);
  if (token !== sessions.get().token) switchTo(openSession(token));
});

/** For whatever else holds a gardener's data outside the cache, and must drop it when the session changes. */
export const onSessionChange = sessions.subscribe;

export const useSession = (): Session => useSyncExternalStore(sessions.subscribe, sessions.get);

/** For the few calls that go round Apollo: uploads and downloads. */
export const authHeaders = (): Record<string, string> => headersFor(sessions.get().token);

export function startSession({ user, sessionToken }: { user: ViewerFragment; sessionToken: string }): void {
  const session = openSession(sessionToken);
  session.client.writeQuery({ query: MeDocument, data: { me: user } });
  switchTo(session);
}

/** Forgets the session in this browser, for when the server has ended it already. */
export function forgetSession(): void {
  switchTo(openSession(null, true));
}

/** Signs out at once, whether or not the server can be told. */
export function signOut(): void {
  const context = { fetchOptions: { keepalive: true } };
  sessions
    .get()
    .client.mutate({ mutation: LogoutDocument, context })
    .catch(() => undefined);
  forgetSession();
}
