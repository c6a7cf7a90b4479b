import type { Group } from '@contract/groups';
import { groupsOf } from '../../lib/groups';
import type { EntryDetailsFragment } from './journal.generated';

export type Fold = Group<EntryDetailsFragment>;

/** Plain waterings and feeds would bury the rest of a plant's story. */
export function foldRoutine(entries: readonly EntryDetailsFragment[]): Fold[] {
  return groupsOf(entries, ({ id, kind, note, photos }) =>
    (kind === 'WATER' || kind === 'FEED') && !note && photos.length === 0 ? kind : id,
  );
}

/** Entries that one action wrote for several plants. */
export function foldBatches(entries: readonly EntryDetailsFragment[]): Fold[] {
  return groupsOf(entries, ({ kind, date, createdAt }) => [kind, date, createdAt].join());
}
