import { randomUUID } from 'node:crypto';
import type { ImportReport } from '../../../contract/imports';
import type { CollectionContext } from '../../../platform/context';
import { insertAll } from '../../../platform/database/bulk';
import { groupBy } from '../../../platform/lists';
import type { OpenZip } from '../../../platform/zip';
import { EntryPhoto } from '../../care/entry-photo.entity';
import { Schedule } from '../../care/schedule.entity';
import { PlantDescent } from '../../gifts/gift.entity';
import { JournalEntry } from '../../journal/journal-entry.entity';
import { abandonPhotoFiles } from '../../photos/photo-store';
import { Photo } from '../../photos/photo.entity';
import { Sowing } from '../../propagation/sowing.entity';
import { type Catalogue, loadCatalogue, loadGenera } from '../catalogue';
import type { ImportOptions } from '../import.inputs';
import { loadPlaces, type Places } from '../places';
import { type Incoming, type Plan, planImport } from '../plan';
import { unreadable } from '../reading/table';
import { carryOut, EMPTY_REPORT } from '../write';
import { type Contents, photoEntry } from './format';
import { type Owners, planCodes } from './import-codes';
import { type ArrivedPhoto, storePhotos } from './import-photos';
import { readArchive } from './read-archive';

/** The id here of each source and location in the zip, used or not. */
function placeAll({ sources, locations }: Contents, places: Places): Map<string | null, string> {
  const ids = new Map<string | null, string>();
  const taken = new Set<string>();
  const note = (theirs: string, ours: string): unknown => ids.set(theirs, ours) && taken.add(ours);
  for (const source of sources) note(source.id, places.sourceId(source, taken));

  const inside = groupBy(locations, (location) => location.parentId ?? '');
  const queue = [...(inside.get('') ?? [])];
  for (const { id, name, parentId } of queue) {
    note(id, places.locationId(name, ids.get(parentId) ?? null, taken));
    queue.push(...(inside.get(id) ?? []));
  }
  if (queue.length < locations.length)
    throw unreadable('The collection is damaged: a location is inside a missing one, or itself');
  return ids;
}

async function writeHistory(
  ctx: CollectionContext,
  contents: Contents,
  owners: Owners,
  photos: ArrivedPhoto[],
): Promise<void> {
  const { collectionId } = ctx;
  const moved = <T extends { plantId: string }>(records: T[]): T[] =>
    records.flatMap((record) => {
      const plantId = owners.get(record.plantId)?.id;
      return plantId ? [{ ...record, plantId, collectionId }] : [];
    });
  const renewed = <T extends { createdAt: string }>(record: T): Omit<T, 'createdAt'> & { createdAt: Date } => ({
    ...record,
    id: randomUUID(),
    createdAt: new Date(record.createdAt),
  });
  const schedules = moved(contents.schedules);
  const scheduleIds = new Map<string | null, string>(schedules.map(({ id }) => [id, randomUUID()]));

  await insertAll(
    ctx,
    Schedule,
    schedules.map((each) => ({ ...each, id: scheduleIds.get(each.id), startedAt: new Date(each.startedAt) })),
  );
  const entries = moved(contents.journal).map((each) => ({
    ...renewed(each),
    scheduleId: scheduleIds.get(each.scheduleId) ?? null,
  }));
  await insertAll(ctx, JournalEntry, entries);
  await insertAll(ctx, Sowing, moved(contents.sowings).map(renewed));
  await insertAll(ctx, PlantDescent, moved(contents.descent));
  const arrived = moved(photos);
  await insertAll(ctx, Photo, arrived);

  const byIdInZip = new Map(arrived.map((photo) => [photo.idInZip, photo]));
  const links = entries.flatMap(({ id: entryId, plantId, photoIds = [] }) =>
    photoIds.flatMap((id) => {
      const photo = byIdInZip.get(id);
      return photo?.plantId === plantId ? [{ entryId, photoId: photo.id }] : [];
    }),
  );
  await insertAll(ctx, EntryPhoto, links);
}

async function planArchive(
  ctx: CollectionContext,
  contents: Contents,
  catalogue: Catalogue,
  photos: ArrivedPhoto[],
): Promise<Plan> {
  const places = await loadPlaces(ctx);
  const placed = placeAll(contents, places);
  const taxa = new Map(
    contents.varieties.map(({ id, genus, family, species, subspecies, cultivar, commonName, ...details }) => [
      id,
      catalogue.exactly({ genus, family, species, subspecies, cultivar, commonName, details }),
    ]),
  );
  const incoming = contents.plants.map(
    ({ id, parentId, plantVarietyId, sourceId, locationId, createdAt, ...values }): Incoming => ({
      key: id,
      // An old export must not undo later edits.
      updates: false,
      parentKey: parentId,
      taxon: taxa.get(plantVarietyId ?? ''),
      number: values.number,
      values: () => ({
        ...values,
        sourceId: placed.get(sourceId),
        locationId: placed.get(locationId),
        createdAt: new Date(createdAt),
      }),
    }),
  );
  const plan = await planImport(ctx, incoming, places);

  const plants: Owners = new Map(
    plan.additions.map(({ id, incoming: { key, values } }) => [key, { id, name: values().displayName }]),
  );
  const newSources = new Set(places.newSources.map(({ id }) => id));
  const sources = contents.sources
    .map(({ id, name }) => [id, { id: placed.get(id) ?? '', name }] as const)
    .filter(([, { id }]) => newSources.has(id));
  const codes = await planCodes(ctx, contents.codes, new Map([...plants, ...sources]));
  return {
    ...plan,
    problems: [...plan.problems, ...codes.problems],
    async finish() {
      await codes.write();
      await writeHistory(ctx, contents, plants, photos);
    },
  };
}

/** Adds the plants that the collection lacks, each with its history. Those it has are left alone. */
export async function importArchive(
  ctx: CollectionContext,
  zip: OpenZip,
  options: ImportOptions,
): Promise<ImportReport> {
  const contents = await readArchive(zip);
  const names = contents.varieties.map(({ genus, species }) => `${genus} ${species}`);
  const catalogue = await loadCatalogue(ctx, await loadGenera(ctx), names);
  const isPacked = ({ id }: { id: string }): boolean => zip.sizes.has(photoEntry(id));
  const missing = contents.photos
    .filter((photo) => !isPacked(photo))
    .map(({ id }) => ({ row: null, column: null, message: `${photoEntry(id)} is missing from the zip` }));
  const photos: ArrivedPhoto[] = [];
  try {
    if (!options.dryRun) {
      // Photos are slow, so they are stored before the transaction opens.
      const { additions } = await planArchive(ctx, contents, catalogue, []);
      const added = new Set(additions.map(({ incoming }) => incoming.key));
      await storePhotos(
        ctx,
        zip,
        contents.photos.filter((photo) => added.has(photo.plantId) && isPacked(photo)),
        photos,
      );
    }
    const outcome = await carryOut(ctx, options, (tx) => planArchive(tx, contents, catalogue, photos));
    return { ...EMPTY_REPORT, ...outcome, problems: [...missing, ...outcome.problems] };
  } catch (error) {
    await abandonPhotoFiles(ctx, photos, error);
    throw error;
  }
}
