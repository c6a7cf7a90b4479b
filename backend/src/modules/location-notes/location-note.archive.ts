import { Type } from '@sinclair/typebox';
import { careChecks } from '../../contract/care';
import { CareDay, Id, Instant, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { LocationNote } from './location-note.entity';

export const locationNotesPart = archivePart({
  name: 'location-notes',
  entity: LocationNote,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    locationId: Nullable(Id),
    date: CareDay,
    note: passing('location note', careChecks.locationNote),
    isChore: Type.Boolean(),
    createdAt: Instant,
  }),
  others: { authorId: 'Accounts stay on their server' },
  orderBy: sql`created_at`,
  isLeaf: true,
});
