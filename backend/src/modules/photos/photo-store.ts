import type { Readable } from 'node:stream';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { DAY_MS, later } from '../../platform/durations';
import { loader, loaderById } from '../../platform/loaders';
import type { PhotoSize } from './develop';
import { Photo } from './photo.entity';

const FOLDER = 'photos/';

export const ownedPhotos = ownedRecords(Photo, 'Photo');
export const loadPhoto = loaderById(Photo);

/** By plant id. The first photo stands in until one is chosen, so a later one never turns public unasked. */
export const loadCoverPhoto = loader(async (ctx, plantIds) => {
  const covers = await rows<Photo>(
    ctx,
    sql`SELECT DISTINCT ON (plant_id) * FROM photo WHERE plant_id = ANY(${plantIds})
        ORDER BY plant_id, is_cover DESC, created_at, id`,
  );
  return new Map(covers.map((photo) => [photo.plantId, photo]));
});

export const photoKey = (id: string, size: PhotoSize): string => `${FOLDER}${id.slice(0, 2)}/${id}-${size}.jpg`;

/** A path on this server, so that it works under whichever name the server is reached by. */
export const photoUrl = (id: string, size: PhotoSize): string => `/media/photos/${id}/${size}.jpg`;

/** The stored JPEG, or undefined if its file is gone. Checks no access. */
export function openPhoto(ctx: Context, photo: Pick<Photo, 'id'>, size: PhotoSize): Promise<Readable | undefined> {
  return ctx.files.open(photoKey(photo.id, size));
}

/** Removes what a crash left behind. A young file may belong to an upload or a restore that has yet to commit. */
export async function sweepPhotoFiles(ctx: Context): Promise<void> {
  await inTransaction(ctx, removeDiscardedFiles);
  const cutOff = later(ctx.now(), -DAY_MS);
  const old: string[] = [];
  for await (const { key, storedAt } of ctx.files.list()) {
    if (key.startsWith(FOLDER) && storedAt < cutOff) old.push(key);
  }
  const orphans = await rows<{ key: string }>(
    ctx,
    sql`SELECT unnest(${old}::text[]) AS key EXCEPT SELECT unnest(file_keys) FROM photo`,
  );
  for (const { key } of orphans) await ctx.files.remove(key);
}
