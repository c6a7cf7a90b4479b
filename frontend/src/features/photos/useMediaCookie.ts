import { useEffect, useSyncExternalStore } from 'react';
import { authHeaders, useSession } from '../../lib/session';
import { createStore } from '../../lib/store';

const RETRY_MS = 5000;

const askedFor = createStore<string | null>(null);
const answeredFor = createStore<string | null>(null);

async function askForCookie(token: string | null): Promise<void> {
  if (askedFor.get() === token) return;
  askedFor.set(token);
  const answer = await fetch('/api/auth/media-cookie', { method: 'POST', headers: authHeaders() }).catch(() => null);
  // Even without an answer the images are tried: an earlier visit may have left the cookie.
  if (askedFor.get() === token) answeredFor.set(token);
  if (!answer || answer.status >= 500) setTimeout(() => askedFor.set(null), RETRY_MS);
}

/** An `<img>` cannot send the token, so it waits for the session's cookie. True once it may load. */
export function useMediaCookie(): boolean {
  const { token } = useSession();
  useEffect(() => void askForCookie(token), [token]);
  return useSyncExternalStore(answeredFor.subscribe, answeredFor.get) === token;
}
