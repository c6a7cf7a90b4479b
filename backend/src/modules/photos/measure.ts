import { buffer } from 'node:stream/consumers';
import type { Context } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { rows, sql } from '../../platform/database/sql';
import { onOneInstance } from '../../platform/database/transaction';
import { openPhoto } from './photo-store';
import { Photo } from './photo.entity';
import { digestOf } from './store-photo';

type Unmeasured = Pick<Photo, 'id' | 'fileKeys'>;

const BATCH = 100;

async function bytesOf(ctx: Context, { fileKeys }: Unmeasured): Promise<number> {
  const sizes = await Promise.all(fileKeys.map((key) => ctx.files.sizeOf(key)));
  return sizes.reduce<number>((sum, size = 0) => sum + size, 0);
}

/** Empty if the file is gone, so that it matches no upload and is not asked for again. */
async function digestOfStored(ctx: Context, photo: Unmeasured): Promise<string> {
  const content = await openPhoto(ctx, photo, 'full');
  return content ? digestOf(await buffer(content)) : '';
}

/** Photos from release 0.1.0 have no size or digest on record, and a migration cannot ask the file store for them. */
export function measurePhotos(ctx: Context): Promise<void> {
  return onOneInstance(ctx, 'measuring photos', async () => {
    while (!ctx.background.isStopping) {
      const photos = await rows<Unmeasured>(
        ctx,
        sql`SELECT id, file_keys FROM photo WHERE bytes IS NULL OR digest IS NULL LIMIT ${BATCH}`,
      );
      if (photos.length === 0) return;
      const measured: Array<Pick<Photo, 'id' | 'bytes' | 'digest'>> = [];
      for (const photo of photos)
        measured.push({ id: photo.id, bytes: await bytesOf(ctx, photo), digest: await digestOfStored(ctx, photo) });
      await updateAll(ctx, Photo, measured);
    }
  });
}
