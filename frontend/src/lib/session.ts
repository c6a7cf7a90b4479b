import { useSyncExternalStore } from 'react';
import type { ViewerFragment } from './session.generated';
import { readStored, writeStored } from './storage';
import { createStore } from './store';

const TOKEN_KEY = 'sessionToken';

export interface Session {
  token: string | null;
  /** Known only just after signing in. A stored token has to be checked with the server. */
  user?: ViewerFragment;
  /** True after Logout, when the page that was open should not be offered to whoever signs in next. */
  leftOnPurpose?: boolean;
}

const sessions = createStore<Session>({ token: readStored(TOKEN_KEY) });

export const currentSession = sessions.get;

/** For whatever holds a gardener's data, and must drop it when the session changes. */
export const onSessionChange = sessions.subscribe;

export const useSession = (): Session => useSyncExternalStore(sessions.subscribe, sessions.get);

export function authHeaders(): Record<string, string> {
  const { token } = sessions.get();
  return token === null ? {} : { authorization: `Bearer ${token}` };
}

function switchTo(session: Session): void {
  writeStored(TOKEN_KEY, session.token);
  sessions.set(session);
}

export function startSession({ user, sessionToken }: { user: ViewerFragment; sessionToken: string }): void {
  switchTo({ token: sessionToken, user });
}

/** Forgets the session in this browser, without telling the server. */
export function forgetSession(): void {
  switchTo({ token: null, leftOnPurpose: true });
}

/** Drops a token that the server has refused. A late refusal does not end the session that followed. */
export function expireSession(refused: Session): void {
  if (refused === sessions.get() && refused.token !== null) switchTo({ token: null });
}

// Signing in or out in one tab does the same in the others.
window.addEventListener('storage', () => {
  const token = readStored(TOKEN_KEY);
  if (token !== sessions.get().token) sessions.set({ token });
});
