import { randomUUID } from 'node:crypto';
import type { CollectionContext } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { PlantDescent } from '../gifts/gift.entity';
import { EntryPhoto } from '../journal/entry-photo.entity';
import { JournalEntry } from '../journal/journal-entry.entity';
import { Photo } from '../photos/photo.entity';
import { Sowing } from '../propagation/sowing.entity';
import { Schedule } from '../schedules/schedule.entity';
import type { Owners } from './import-codes';
import type { ArrivedPhoto } from './import-photos';
import type { Archive } from './read-archive';

const renewed = <T extends { createdAt: string }>(
  record: T,
): Omit<T, 'createdAt'> & { id: string; createdAt: Date } => ({
  ...record,
  id: randomUUID(),
  createdAt: new Date(record.createdAt),
});

/** Writes what belongs to the plants that were added, a table at a time. */
export async function writeHistory(
  ctx: CollectionContext,
  archive: Archive,
  plants: Owners,
  photos: ArrivedPhoto[],
): Promise<void> {
  const moved = <T extends { plantId: string }>(records: T[]): T[] =>
    records.flatMap((record) => {
      const plantId = plants.get(record.plantId)?.id;
      return plantId ? [{ ...record, plantId, collectionId: ctx.collectionId }] : [];
    });

  const arrived = moved(photos);
  await insertAll(ctx, Photo, arrived);
  const photosByIdInZip = new Map(arrived.map((photo) => [photo.idInZip, photo]));

  const scheduleIds = new Map<string | null, string>();
  for await (const batch of archive.read('schedules')) {
    const schedules = moved(batch).map((each) => {
      const id = randomUUID();
      scheduleIds.set(each.id, id);
      return { ...each, id, startedAt: new Date(each.startedAt) };
    });
    await insertAll(ctx, Schedule, schedules);
  }

  for await (const batch of archive.read('journal')) {
    const entries = moved(batch).map((each) => ({
      ...renewed(each),
      scheduleId: scheduleIds.get(each.scheduleId) ?? null,
    }));
    await insertAll(ctx, JournalEntry, entries);
    const links = entries.flatMap(({ id: entryId, plantId, photoIds = [] }) =>
      photoIds.flatMap((id) => {
        const photo = photosByIdInZip.get(id);
        return photo?.plantId === plantId ? [{ entryId, photoId: photo.id }] : [];
      }),
    );
    await insertAll(ctx, EntryPhoto, links);
  }

  for await (const batch of archive.read('sowings')) await insertAll(ctx, Sowing, moved(batch).map(renewed));
  for await (const batch of archive.read('descent')) await insertAll(ctx, PlantDescent, moved(batch));
}
