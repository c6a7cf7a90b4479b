import { Type } from '@sinclair/typebox';
import { readCodeId } from '../../contract/codes';
import { checked, Day, formatted, Id, Instant } from '../../platform/archive/fields';
import { type ArchivePart, archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { isTimeOfDay } from './exif-moment';
import { openPhoto } from './photo-store';
import { Photo } from './photo.entity';

const FROM_FILE = 'It follows from the file';

export const photoEntry = ({ id }: { id: string }): string => `photos/${id}.jpg`;

const FIELDS = {
  id: Id,
  takenOn: Day,
  takenTime: Type.Optional(Nullable(formatted('time of day', isTimeOfDay))),
  caption: Type.Optional(Nullable(checked('caption'))),
  labelCode: Type.Optional(Nullable(formatted('label id', (text) => readCodeId(text) === text))),
  createdAt: Instant,
};

const OTHERS = {
  isOnShow: 'An import publishes nothing on the garden page',
  width: FROM_FILE,
  height: FROM_FILE,
  fileKeys: FROM_FILE,
  bytes: FROM_FILE,
  digest: FROM_FILE,
  clientKey: 'It only keeps an upload from repeating',
  authorId: 'Accounts stay on their server',
};

const FILE: ArchivePart['file'] = { entryOf: photoEntry, open: (ctx, id) => openPhoto(ctx, { id }, 'full') };

export const photosPart = archivePart({
  name: 'photos',
  entity: Photo,
  record: Type.Object({ ...FIELDS, plantId: Id, isCover: Type.Boolean() }),
  others: { ...OTHERS, showsGround: 'It shows a plant', locationId: 'It shows a plant' },
  only: sql`plant_id IS NOT NULL`,
  orderBy: sql`created_at`,
  file: FILE,
});

/** Those of the inbox, locations and the garden. Release 0.1.0 would refuse a photo in `photos` that has no plant. */
export const inboxPart = archivePart({
  name: 'inbox',
  entity: Photo,
  record: Type.Object({
    ...FIELDS,
    showsGround: Type.Optional(Type.Boolean()),
    locationId: Type.Optional(Nullable(Id)),
  }),
  others: { ...OTHERS, plantId: 'It has none', isCover: 'It has no plant' },
  only: sql`plant_id IS NULL`,
  orderBy: sql`created_at`,
  file: FILE,
});
