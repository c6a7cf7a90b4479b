import { clear, createStore, delMany, entries, get, set } from 'idb-keyval';
import { currentSession, currentUserId } from '../session';

// What the server last said, for when it cannot be reached. It can all be fetched again, so a failure here is ignored.

interface Kept {
  userId: string | undefined;
  keptAt: number;
  value: unknown;
}

const KEEP_FOR_MS = 30 * 86_400_000;
const store = createStore('sprigbook-answers', 'answers');

const keyOf = (name: string): string => `${currentUserId()} ${currentSession().collectionId ?? 'home'} ${name}`;

/** Binds to the session and collection that are open now, so a late answer is not kept for the next. */
export function keeperOf(name: string): (value: unknown) => Promise<void> {
  const session = currentSession();
  return async (value) => {
    if (session !== currentSession() || session.token === null) return;
    const kept: Kept = { userId: currentUserId(), keptAt: Date.now(), value };
    await set(keyOf(name), kept, store).catch(() => undefined);
  };
}

/** A screen asks for the snapshot several times at once, and it may be megabytes. */
const beingRead = new Map<string, Promise<Kept | undefined>>();

export async function readKept<Value>(name: string): Promise<Value | undefined> {
  const key = keyOf(name);
  const reading = beingRead.get(key) ?? get<Kept>(key, store).catch(() => undefined);
  beingRead.set(key, reading);
  const kept = await reading;
  beingRead.delete(key);
  return kept?.value as Value | undefined;
}

export async function forgetKept(): Promise<void> {
  await Promise.allSettled([clear(store), 'caches' in window && caches.delete('photos')]);
}

/** Drops what is old, and everything if an earlier user's session ended without a logout. */
export async function pruneKept(): Promise<void> {
  const all = await entries<string, Kept>(store).catch(() => []);
  const isOthers = ([, kept]: [string, Kept]): boolean => kept.userId !== currentUserId();
  if (all.some(isOthers) && 'caches' in window) await caches.delete('photos');
  const stale = all.filter((entry) => isOthers(entry) || entry[1].keptAt < Date.now() - KEEP_FOR_MS);
  await delMany(
    stale.map(([key]) => key),
    store,
  ).catch(() => undefined);
}
