import { randomUUID } from 'node:crypto';
import { CARE_LIMITS, TOO_MANY_PHOTOS } from '../../contract/care';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { ownedPhotos } from '../photos/photo-store';
import type { Photo } from '../photos/photo.entity';
import { EntryPhoto } from './entry-photo.entity';
import type { JournalEntry } from './journal-entry.entity';
import type { LogCareInput } from './journal.inputs';

/** Gives each photo to the first of the entries that is about its plant. */
export async function linkPhotos(
  ctx: AccountContext,
  entries: readonly JournalEntry[],
  photoIds: string[] | null | undefined,
): Promise<void> {
  if (!photoIds?.length) return;
  const photos = await ownedPhotos.all(ctx, photoIds, 'CARER');
  const links = photos.map((photo): EntryPhoto => {
    const entry = entries.find(({ plantId }) => plantId === photo.plantId);
    if (!entry) throw invalid('photoIds', msg('A photo must be of the same plant as its entry'));
    return { id: randomUUID(), entryId: entry.id, photoId: photo.id };
  });
  await insertAll(ctx, EntryPhoto, links, { skipExisting: true });
}

/** The ids of the photos that a new entry names. A key that no photo of these plants has is passed over. */
export async function photosNamedIn(ctx: AccountContext, input: LogCareInput, plantIds: string[]): Promise<string[]> {
  const { photoIds, photoKeys, skipMissing } = input;
  const [required, optional] = skipMissing ? [[], photoIds ?? []] : [photoIds ?? [], []];
  if (optional.length === 0 && !photoKeys?.length) return required;
  const found = await rows<{ id: string }>(
    ctx,
    sql`SELECT id FROM photo WHERE plant_id = ANY(${plantIds})
          AND (id = ANY(${optional.filter(isUuid)}) OR client_key = ANY(${photoKeys ?? []}))`,
  );
  const ids = [...new Set([...required, ...found.map(({ id }) => id)])];
  if (ids.length > CARE_LIMITS.photos) throw invalid('photoKeys', TOO_MANY_PHOTOS);
  return ids;
}

export async function replacePhotos(
  ctx: AccountContext,
  entry: JournalEntry,
  photoIds: string[] | null,
): Promise<void> {
  await ctx.db.delete(EntryPhoto, { entryId: entry.id });
  await linkPhotos(ctx, [entry], photoIds);
}

/** A photo that has moved to another plant keeps its link, and shows again if it is moved back. */
export const loadPhotosOfEntry = loader(async (ctx, entryIds) => {
  const photos = await rows<Photo & { entryId: string }>(
    ctx,
    sql`SELECT photo.*, link.entry_id FROM journal_photo AS link JOIN photo ON photo.id = link.photo_id
          JOIN journal_entry AS entry ON entry.id = link.entry_id AND entry.plant_id = photo.plant_id
        WHERE link.entry_id = ANY(${entryIds}) ORDER BY photo.taken_on, photo.created_at, photo.id`,
  );
  return groupBy(photos, (photo) => photo.entryId);
});
