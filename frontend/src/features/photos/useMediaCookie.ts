import { useEffect, useSyncExternalStore } from 'react';
import { rest } from '../../lib/rest';
import { useSession } from '../../lib/session';
import { isKeptOffline, useSignal } from '../../lib/signal';
import { createStore } from '../../lib/store';

let askedFor: string | null = null;
const answeredFor = createStore<string | null>(null);

async function askForCookie(token: string | null): Promise<void> {
  if (askedFor === token) return;
  askedFor = token;
  const isGranted = await rest('POST', '/api/auth/media-cookie').then(
    () => true,
    () => false,
  );
  if (askedFor !== token) return;
  if (!isGranted) askedFor = null;
  // Even without an answer the images are tried: an earlier visit may have left the cookie.
  answeredFor.set(token);
}

/** An `<img>` cannot send the token, so it waits for the session's cookie. True once it may load. */
export function useMediaCookie(): boolean {
  const { token } = useSession();
  const hasSignal = useSignal() === 'good';
  useEffect(() => {
    if (hasSignal) void askForCookie(token);
    // The service worker has the thumbnails, and needs no cookie.
    else if (isKeptOffline()) answeredFor.set(token);
  }, [token, hasSignal]);
  return useSyncExternalStore(answeredFor.subscribe, answeredFor.get) === token;
}
