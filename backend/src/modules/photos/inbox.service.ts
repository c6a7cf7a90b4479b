import { msg } from '../../contract/message';
import { readLabel } from '../../contract/codes';
import type { Context } from '../../platform/context';
import { firstRow, rows, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { fetchPage, type Page, PageArgs } from '../../platform/paging';
import { movePhotos } from './move-photos';
import { photosToChange } from './photo-store';
import type { Photo } from './photo.entity';
import { AssignPhotosInput, InboxUploadInput, PhotoIdsInput } from './photo.inputs';
import { digestOf, type Stored, storePhoto, UPLOADING } from './store-photo';
import { type Receive, withUpload } from './receive-upload';
import { takeTurn } from '../../platform/database/transaction';

/** Within a day, photos with no time of their own come last, in the order of their upload. */
const ORDER_TAKEN = sql`taken_on, coalesce(taken_time, '99'), created_at, id`;

export const listInbox = operation(
  { access: 'VIEWER', input: PageArgs, failure: msg('Failed to load the photos') },
  (ctx, args: PageArgs): Promise<Page<Photo>> =>
    fetchPage(
      ctx,
      {
        select: sql`*`,
        from: sql`FROM photo WHERE collection_id = ${ctx.collectionId} AND plant_id IS NULL AND NOT shows_ground`,
        orderBy: ORDER_TAKEN,
      },
      args,
    ),
);

/**
 * By photo id: the plant of the last label that was photographed up to it, on the same day. A label's photo counts
 * wherever it has gone, even to the bin, or the shots after it would fall to the label before.
 */
export const loadProposedPlantId = loader(async (ctx, ids) => {
  const proposals = await rows<{ id: string; plantId: string }>(
    ctx,
    sql`WITH shot AS (SELECT * FROM photo WHERE id = ANY(${ids})), label AS MATERIALIZED (
          SELECT * FROM photo
          WHERE label_code IS NOT NULL AND (collection_id, taken_on) IN (SELECT collection_id, taken_on FROM shot)
          UNION ALL SELECT was.* FROM bin_item AS item JOIN bin_row AS held ON item_id = item.id,
            jsonb_populate_record(NULL::photo, record) AS was
          WHERE item.collection_id IN (SELECT collection_id FROM shot) AND held.table_name = 'photo'
            AND record->>'label_code' IS NOT NULL
        )
        SELECT shot.id, qr_code.plant_id FROM shot CROSS JOIN LATERAL (
          SELECT label_code FROM label WHERE collection_id = shot.collection_id AND taken_on = shot.taken_on
            AND (${ORDER_TAKEN}) <= (SELECT ${ORDER_TAKEN} FROM (SELECT shot.*) AS it)
          ORDER BY (${ORDER_TAKEN}) DESC LIMIT 1
        ) AS latest JOIN qr_code ON qr_code.id = latest.label_code AND qr_code.collection_id = shot.collection_id
        WHERE qr_code.plant_id IS NOT NULL`,
  );
  return new Map(proposals.map(({ id, plantId }) => [id, plantId]));
});

export function samePicture(ctx: Context, collectionId: string, digests: string[]): Promise<Photo | undefined> {
  return firstRow<Photo>(
    ctx,
    sql`SELECT * FROM photo WHERE collection_id = ${collectionId} AND digest = ANY(${digests}) ORDER BY created_at, id LIMIT 1`,
  );
}

/** Adds a photo to the inbox, unless the collection has it already. */
export const uploadToInbox = operation({ ...UPLOADING, access: 'CARER' }, (ctx, receive: Receive): Promise<Stored> =>
  withUpload(ctx, receive, (read, given) => {
    const { label, ...dates } = readInput(InboxUploadInput, given);
    const { collectionId } = ctx;
    const digests: string[] = [];
    return storePhoto(ctx, {
      ...dates,
      columns: { collectionId, plantId: null, clientKey: null, labelCode: readLabel(label ?? '')?.id ?? null },
      async read() {
        const bytes = await read();
        // It may be a photo that was downloaded from here at its full size.
        digests.push(digestOf(bytes));
        return bytes;
      },
      async findTwin(tx, digest) {
        await takeTurn(tx, `inbox ${collectionId}`);
        return samePicture(tx, collectionId, [...digests, digest]);
      },
    });
  }),
);

/** All of them or none. One that has that plant already is passed over, so a repeat does no harm. */
export const assignPhotos = operation(
  { access: 'account', writes: true, input: AssignPhotosInput, failure: msg('Failed to move the photos') },
  async (ctx, { assignments }: AssignPhotosInput): Promise<Photo[]> => {
    const plantOf = new Map(assignments.map(({ id, plantId }) => [id.toLowerCase(), plantId.toLowerCase()]));
    const photos = await photosToChange(ctx, [...plantOf.keys()]);
    if (photos.some(({ id, plantId }) => plantId && plantId !== plantOf.get(id)))
      throw conflict(msg('One of these photos has been given to another plant meanwhile'));
    return movePhotos(ctx, photos, ({ id }) => plantOf.get(id) ?? null);
  },
);

export const returnPhotosToInbox = operation(
  { access: 'account', writes: true, input: PhotoIdsInput, failure: msg('Failed to move the photos') },
  async (ctx, { ids }: PhotoIdsInput): Promise<Photo[]> => movePhotos(ctx, await photosToChange(ctx, ids), () => null),
);
