import type { Day } from '@contract/days';
import { createStore as createDatabase, del, set, values } from 'idb-keyval';
import { useMemo, useSyncExternalStore } from 'react';
import type { LogCareInput } from '../schema.generated';
import { currentUserId, onSessionChange } from '../session';
import { createStore } from '../store';

// Work that the server has not yet confirmed. This is a stored format: a later release must read what this one kept.

export interface Works {
  care: { input: LogCareInput };
  undo: { careKey: string };
  photo: { plantId: string; file: File };
  inbox: { collectionId: string; file: File };
  /** Of a location, or else of the garden. */
  ground: { collectionId: string; locationId: string | undefined; file: File };
  chore: { id: string; date: Day; isUndo: boolean };
  /** A watering of whichever plant has this label, or this number in the collection. */
  scan: { text: string; collectionId: string | undefined; date: Day };
  sighting: {
    stockTakeId: string;
    /** Their ids, or a label or number that the phone could not look up. */
    plants: string[] | { text: string; collectionId: string };
    isFound: boolean | null;
    locationId: string | null;
  };
}

export type Kind = keyof Works;
export type Work<Of extends Kind = Kind> = { [Each in Of]: { kind: Each } & Works[Each] }[Of];

export interface Unsent<Of extends Kind = Kind> {
  clientKey: string;
  /** It is sent only in a session of this user. */
  userId: string | undefined;
  keptAt: number;
  label: string;
  work: Work<Of>;
  /** Why the server turned it down. It then stays until the gardener tries again or discards it. */
  refusal?: string | undefined;
}

export const isOfKind =
  <Of extends Kind>(kind: Of) =>
  (unsent: Unsent): unsent is Unsent & Unsent<Of> =>
    unsent.work.kind === kind;

const database = createDatabase('sprigbook-outbox', 'unsent');
let everyones = new Map<string, Unsent>();
let changesMade = 0;

/** What the browser would not store, and so lasts only while the page is open. */
const unstored = new Map<string, Unsent>();
export const isStored = ({ clientKey }: Unsent): boolean => !unstored.has(clientKey);

/** The signed-in user's unsent work, oldest first. */
export const outbox = createStore<readonly Unsent[]>([]);

function publish(): void {
  const own = [...everyones.values()].filter(({ userId }) => userId === currentUserId());
  // It is read every few seconds and is nearly always empty, which is no reason to draw anything again.
  if (own.length > 0 || outbox.get().length > 0) outbox.set(own.sort((a, b) => a.keptAt - b.keptAt));
}
onSessionChange(publish);

/** Takes in what an earlier page or another tab has kept or sent. */
export async function loadOutbox(): Promise<void> {
  const changesBefore = changesMade;
  const stored = await values<Unsent>(database).catch(() => []);
  if (changesBefore !== changesMade) return;
  everyones = new Map([...stored.map((unsent) => [unsent.clientKey, unsent] as const), ...unstored]);
  publish();
}

export async function keepUnsent(unsent: Unsent): Promise<void> {
  const { clientKey } = unsent;
  changesMade += 1;
  everyones.set(clientKey, unsent);
  publish();
  try {
    await set(clientKey, unsent, database);
    unstored.delete(clientKey);
  } catch {
    if (everyones.has(clientKey)) unstored.set(clientKey, unsent);
    publish();
  }
}

export async function dropUnsent({ clientKey }: Pick<Unsent, 'clientKey'>): Promise<void> {
  changesMade += 1;
  everyones.delete(clientKey);
  unstored.delete(clientKey);
  publish();
  await del(clientKey, database).catch(() => undefined);
}

export const useOutbox = (): readonly Unsent[] => useSyncExternalStore(outbox.subscribe, outbox.get);

export function useUnsent<Of extends Kind>(kind: Of): Array<Unsent<Of>> {
  const all = useOutbox();
  return useMemo(() => all.filter(isOfKind(kind)), [all, kind]);
}
