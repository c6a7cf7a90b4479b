import { LANGUAGE_HEADER } from '@contract/languages';
import { useSyncExternalStore } from 'react';
import { LANGUAGE } from './locale';
import type { ViewerFragment } from './session.generated';
import { readStored, TOKEN_KEY, writeStored } from './storage';
import { createStore } from './store';

export interface Session {
  token: string | null;
  /** Known only just after signing in. A stored token has to be checked with the server. */
  user?: ViewerFragment;
  /** The collection that is open, unless it is the gardener's own. */
  collectionId?: string | undefined;
  /** True after Logout, when the page that was open should not be offered to whoever signs in next. */
  leftOnPurpose?: boolean;
}

function userIdIn(token: string | null): string | undefined {
  try {
    const claims = (token?.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    return (JSON.parse(atob(claims)) as { sub?: string }).sub;
  } catch {
    return undefined;
  }
}

/** Where this browser remembers which collection the token's user had open. */
const collectionKey = (token: string | null): string => `sprigbook-collection:${userIdIn(token)}`;

/** Stored once the gardener has chosen their own, as against having chosen none. */
export const OWN_COLLECTION = 'own';

export const hasChosenCollection = (): boolean => readStored(collectionKey(sessions.get().token)) !== null;

/** What no header can carry would fail every request as if there were no signal, so it is dropped. */
function readForHeader(key: string): string | null {
  if (/[^!-~]/.test(readStored(key) ?? '')) writeStored(key, null);
  return readStored(key);
}

const sessionWith = (token: string | null, chosen = readForHeader(collectionKey(token))): Session => ({
  token,
  collectionId: chosen === null || chosen === OWN_COLLECTION ? undefined : chosen,
});

const sessions = createStore(sessionWith(readForHeader(TOKEN_KEY)));

export const currentSession = sessions.get;

/** Known from the token alone, so also with no signal. */
export const currentUserId = (): string | undefined => userIdIn(sessions.get().token);

/** For whatever holds a gardener's data, and must drop it when the session changes. */
export const onSessionChange = sessions.subscribe;

export const useSession = (): Session => useSyncExternalStore(sessions.subscribe, sessions.get);

export function requestHeaders(): Record<string, string> {
  const { token, collectionId } = sessions.get();
  const language = { [LANGUAGE_HEADER]: LANGUAGE };
  if (token === null) return language;
  return {
    ...language,
    authorization: `Bearer ${token}`,
    ...(collectionId && { 'sprigbook-collection': collectionId }),
  };
}

/** Opens a collection, or with undefined forgets the choice. It gets a fresh cache, as a new session does. */
export function openCollection(collectionId: string | undefined): void {
  const { token } = sessions.get();
  writeStored(collectionKey(token), collectionId ?? null);
  sessions.set(sessionWith(token, collectionId ?? null));
}

function switchTo(session: Session): void {
  writeStored(TOKEN_KEY, session.token);
  sessions.set(session);
}

export function startSession({ user, sessionToken }: { user: ViewerFragment; sessionToken: string }): void {
  switchTo({ ...sessionWith(sessionToken), user });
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
  const token = readForHeader(TOKEN_KEY);
  if (token !== sessions.get().token) sessions.set(sessionWith(token));
});
