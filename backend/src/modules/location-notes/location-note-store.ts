import { randomUUID } from 'node:crypto';
import { type Context, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { LocationNote } from './location-note.entity';

export type NoteDraft = Pick<LocationNote, 'note'> & Partial<Omit<LocationNote, 'collectionId'>>;

/** Writes notes: of the garden, by the viewer and for their today, unless a draft says otherwise. Checks nothing. */
export async function insertLocationNotes(
  ctx: Context,
  collectionId: string,
  drafts: readonly NoteDraft[],
): Promise<LocationNote[]> {
  const [today, now] = [todayOf(ctx), ctx.now()];
  const notes = drafts.map((draft): LocationNote => ({
    id: draft.id ?? randomUUID(),
    collectionId,
    archiveKey: draft.archiveKey ?? randomUUID(),
    locationId: draft.locationId ?? null,
    date: draft.date ?? today,
    note: draft.note,
    isChore: draft.isChore ?? false,
    authorId: draft.authorId === undefined ? (ctx.viewer?.userId ?? null) : draft.authorId,
    createdAt: draft.createdAt ?? now,
  }));
  await insertAll(ctx, LocationNote, notes);
  return notes;
}
