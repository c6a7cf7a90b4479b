// The photos of the garden that its public page shows.
import { msg } from '../../contract/message';
import { MOST_ON_SHOW } from '../../contract/photos';
import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { sql } from '../../platform/database/sql';
import { invalid, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { LATEST_TAKEN, ownedPhotos, PHOTO_NOT_FOUND } from './photo-store';
import { Photo } from './photo.entity';

export const photosOnShow = (ctx: Context, collectionId: string): Promise<Photo[]> =>
  wholeRecords(
    ctx,
    Photo,
    sql`WHERE collection_id = ${collectionId} AND is_on_show AND shows_ground
        ORDER BY ${LATEST_TAKEN} LIMIT ${MOST_ON_SHOW}`,
  );

export const putPhotoOnShow = operation(
  { access: 'session', writes: true, failure: msg('Failed to change the photo') },
  async (ctx, id: string, isOnShow: boolean): Promise<Photo> => {
    const photo = await ownedPhotos.one(ctx, id, 'OWNER');
    if (!photo.showsGround) throw notFound(PHOTO_NOT_FOUND);
    if (isOnShow && !photo.isOnShow && (await photosOnShow(ctx, photo.collectionId)).length >= MOST_ON_SHOW) {
      throw invalid('isOnShow', msg('The garden page shows at most {most} photos', { most: MOST_ON_SHOW }));
    }
    return ctx.db.save(Object.assign(photo, { isOnShow }));
  },
);
