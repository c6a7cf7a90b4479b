import { Type } from '@sinclair/typebox';
import { Day, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { openPhoto } from './photo-store';
import { Photo } from './photo.entity';

const FROM_FILE = 'It follows from the file';

export const photoEntry = (id: string): string => `photos/${id}.jpg`;

export const photosPart = archivePart({
  name: 'photos',
  entity: Photo,
  record: Type.Object({ id: Id, plantId: Id, takenOn: Day, isCover: Type.Boolean(), createdAt: Instant }),
  others: {
    width: FROM_FILE,
    height: FROM_FILE,
    fileKeys: FROM_FILE,
    bytes: FROM_FILE,
    clientKey: 'It only keeps an upload from repeating',
  },
  orderBy: sql`created_at`,
  file: { entryOf: photoEntry, open: (ctx, id) => openPhoto(ctx, { id }, 'full') },
});
