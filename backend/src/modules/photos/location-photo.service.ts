import { msg } from '../../contract/message';
import { requireLinks } from '../../platform/access';
import type { CollectionContext } from '../../platform/context';
import { allOf, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { notFound } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { fetchPage, type Page } from '../../platform/paging';
import { whereWithin } from '../locations/location-tree';
import { ownedLocations } from '../locations/location.service';
import { WithinArgs } from '../locations/within.inputs';
import { LATEST_TAKEN, PHOTO_NOT_FOUND, photosToChange } from './photo-store';
import { Photo } from './photo.entity';
import { LocationUploadInput, PhotoDetailsInput } from './photo.inputs';
import { type Receive, withUpload } from './receive-upload';
import { refuseFuture, type Stored, storePhoto, UPLOADING } from './store-photo';

export const listLocationPhotos = operation(
  { access: 'VIEWER', input: WithinArgs, failure: msg('Failed to load the photos') },
  (ctx, args: WithinArgs): Promise<Page<Photo>> => {
    const where = allOf([
      sql`collection_id = ${ctx.collectionId} AND plant_id IS NULL AND shows_ground`,
      whereWithin(args.locationId),
    ]);
    return fetchPage(ctx, { select: sql`*`, from: sql`FROM photo WHERE ${where}`, orderBy: LATEST_TAKEN }, args);
  },
);

/** Stores a photo of a location or the garden, unless that has the same picture already. Call it outside a transaction. */
export function storeLocationPhoto(
  ctx: CollectionContext,
  read: () => Promise<Uint8Array>,
  { locationId = null, ...dates }: LocationUploadInput,
): Promise<Stored> {
  const { collectionId } = ctx;
  return storePhoto(ctx, {
    ...dates,
    columns: { collectionId, plantId: null, clientKey: null, labelCode: null, showsGround: true, locationId },
    read,
    async findTwin(tx, digest) {
      await takeTurn(tx, `locations ${collectionId}`);
      await requireLinks(tx, [ownedLocations.link(locationId, collectionId)]);
      const alike = await tx.db.findBy(Photo, { collectionId, digest, showsGround: true });
      return alike.find((photo) => photo.locationId === (locationId && locationId.toLowerCase()));
    },
  });
}

export const uploadLocationPhoto = operation(
  { ...UPLOADING, access: 'CARER' },
  (ctx, receive: Receive): Promise<Stored> =>
    withUpload(ctx, receive, (read, given) => storeLocationPhoto(ctx, read, readInput(LocationUploadInput, given))),
);

export const updateLocationPhoto = operation(
  { access: 'account', writes: true, input: PhotoDetailsInput, failure: msg('Failed to change the photo') },
  async (ctx, id: string, changes: PhotoDetailsInput): Promise<Photo> => {
    const photo = sole(await photosToChange(ctx, [id]));
    if (!photo.showsGround) throw notFound(PHOTO_NOT_FOUND);
    refuseFuture(ctx, changes.takenOn);
    return ctx.db.save(Object.assign(photo, changes));
  },
);
