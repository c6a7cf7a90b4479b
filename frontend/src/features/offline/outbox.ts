import { createStore as createDatabase, del, set, values } from 'idb-keyval';
import { useSyncExternalStore } from 'react';
import type { LogCareInput } from '../../lib/schema.generated';
import { currentUserId, onSessionChange } from '../../lib/session';
import { createStore } from '../../lib/store';

// Work that the server has not yet confirmed. This is a stored format: a later release must read what this one kept.

export type Work = { kind: 'care'; input: LogCareInput } | { kind: 'photo'; plantId: string; file: File };

export interface Unsent {
  clientKey: string;
  /** It is sent only in a session of this user. */
  userId: string | undefined;
  keptAt: number;
  label: string;
  work: Work;
  /** Why the server turned it down. It then stays until the gardener discards it. */
  refusal?: string;
}

const database = createDatabase('sprigbook-outbox', 'unsent');
const shown = createStore<Unsent[]>([]);

/** On their first way to the server, and so not yet waiting. */
export const firstTries = new Set<string>();

/** The signed-in user's unsent work, oldest first. */
export async function readOutbox(): Promise<Unsent[]> {
  const all = await values<Unsent>(database).catch(() => []);
  return all.filter(({ userId }) => userId === currentUserId()).sort((a, b) => a.keptAt - b.keptAt);
}

export async function showOutbox(): Promise<void> {
  const waiting = (await readOutbox()).filter(({ clientKey }) => !firstTries.has(clientKey));
  // It is read every few seconds and is nearly always empty, which is no reason to draw the top bar again.
  if (waiting.length > 0 || shown.get().length > 0) shown.set(waiting);
}

export async function keepUnsent(unsent: Unsent): Promise<void> {
  await set(unsent.clientKey, unsent, database);
  await showOutbox();
}

export async function dropUnsent({ clientKey }: Unsent): Promise<void> {
  await del(clientKey, database).catch(() => undefined);
  await showOutbox();
}

export const useOutbox = (): Unsent[] => useSyncExternalStore(shown.subscribe, shown.get);

onSessionChange(() => {
  shown.set([]);
  void showOutbox();
});
