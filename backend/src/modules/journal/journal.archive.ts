import { Type } from '@sinclair/typebox';
import { CARE_KINDS, CARE_LIMITS, careChecks, type JournalKind } from '../../contract/care';
import { ALL_UNITS } from '../../contract/units';
import { among, CareDay, checked, Id, Instant, passing } from '../../platform/archive/fields';
import { archivePart, columnsOf } from '../../platform/archive/part';
import { insertAll } from '../../platform/database/bulk';
import { execute, rows, sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Photo } from '../photos/photo.entity';
import { EntryPhoto } from './entry-photo.entity';
import { JournalEntry } from './journal-entry.entity';
import { readBloomEnd } from './bloom-end';

export const journalPart = archivePart({
  name: 'journal',
  entity: JournalEntry,
  record: Type.Object({
    id: Id,
    plantId: Id,
    kind: among<JournalKind>([...CARE_KINDS, 'STATUS', 'MOVE']),
    date: CareDay,
    endedOn: Type.Optional(Nullable(CareDay)),
    note: Nullable(passing('entry note', careChecks.entryNote)),
    amount: Nullable(Type.Number({ minimum: 0, maximum: CARE_LIMITS.amount })),
    unit: Nullable(among(ALL_UNITS)),
    measured: Nullable(passing('measured', careChecks.measured)),
    changedFrom: Nullable(checked('locationName')),
    changedTo: Nullable(checked('locationName')),
    fromLocationId: Type.Optional(Nullable(Id)),
    scheduleId: Nullable(Id),
    wasDueOn: Nullable(CareDay),
    photoIds: Type.Optional(Type.Array(Id, { uniqueItems: true, maxItems: CARE_LIMITS.photos })),
    createdAt: Instant,
  }),
  others: { authorId: 'Accounts stay on their server', sitterLinkId: "Sitters' links stay on their server" },
  joined: [columnsOf(EntryPhoto, { id: 'Nothing points to it', entryId: { as: 'id' }, photoId: { as: 'photoIds' } })],
  select: sql`ARRAY(SELECT photo_id::text FROM journal_photo WHERE entry_id = journal_entry.id) AS photo_ids`,
  orderBy: sql`created_at`,
  isLeaf: true,
  check: readBloomEnd,
  async writeJoined(ctx, entries, ids) {
    const byNameOnly = entries.filter(({ kind, fromLocationId }) => kind === 'MOVE' && fromLocationId === undefined);
    if (byNameOnly.length > 0) await execute(ctx, sql`SELECT link_moves_by_name(${byNameOnly.map(({ id }) => id)})`);
    const links = entries.flatMap(({ id: entryId, plantId, photoIds = [] }) =>
      photoIds
        .flatMap((id) => ids.follow({ target: Photo, isOwner: true }, id) ?? [])
        .map((photoId) => ({ entryId, plantId, photoId })),
    );
    const photos = await rows<Pick<Photo, 'id' | 'plantId'>>(
      ctx,
      sql`SELECT id, plant_id FROM photo WHERE id = ANY(${links.map(({ photoId }) => photoId)})`,
    );
    // An entry shows only photos of its own plant.
    const plantOf = new Map(photos.map(({ id, plantId }) => [id, plantId]));
    await insertAll(
      ctx,
      EntryPhoto,
      links.filter(({ photoId, plantId }) => plantOf.get(photoId) === plantId),
    );
  },
});
