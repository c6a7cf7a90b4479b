import type { ImportReport } from '../../contract/imports';
import { MAX_COUNT } from '../../contract/limits';
import type { CollectionContext } from '../../platform/context';
import { paced } from '../../platform/give-way';
import type { OpenZip } from '../../platform/zip';
import type { ImportOptions } from '../imports/import.inputs';
import { loadPlaces, type Places } from '../imports/places';
import { type Incoming, type Plan, planImport } from '../imports/plan';
import { type Catalogue, loadCatalogue } from '../imports/taxa/catalogue';
import { loadGenera } from '../imports/taxa/genera';
import { unreadable } from '../imports/unreadable';
import { carryOut, EMPTY_REPORT } from '../imports/write';
import { outsideIn, TOO_DEEP } from '../locations/location-tree';
import { abandonPhotoFiles } from '../photos/photo-store';
import { photoEntry } from './format';
import { type Owners, planCodes } from './import-codes';
import { writeHistory } from './import-history';
import { type ArrivedPhoto, storePhotos } from './import-photos';
import { type Archive, readArchive } from './read-archive';

/** The id here of each source and location in the zip, used or not. */
async function placeAll({ sources, locations }: Archive, places: Places): Promise<Map<string | null, string>> {
  const ids = new Map<string | null, string>();
  const taken = new Set<string>();
  const note = (theirs: string, ours: string): unknown => ids.set(theirs, ours) && taken.add(ours);
  await paced(sources, (source) => note(source.id, places.sourceId(source, taken)));
  await paced(outsideIn(locations), ([{ id, name, parentId }, depth]) => {
    if (depth > MAX_COUNT.locationDepth) throw unreadable(`${TOO_DEEP}, and ${name} in locations.jsonl is deeper`);
    note(id, places.locationId(name, ids.get(parentId) ?? null, taken));
  });
  if (locations.some(({ id }) => !ids.has(id)))
    throw unreadable('The collection is damaged: a location is inside a missing one, or itself');
  return ids;
}

/** Reads the plants again, and gives those that are to be added all their values. */
async function* filledIn(
  archive: Archive,
  additions: Plan['additions'],
  placed: ReadonlyMap<string | null, string>,
): AsyncGenerator<Plan['additions']> {
  const byKey = new Map(additions.map((addition) => [addition.incoming.key, addition]));
  for await (const plants of archive.read('plants')) {
    yield plants.flatMap(({ id, sourceId, locationId, createdAt, ...rest }) => {
      const addition = byKey.get(id);
      const values: Incoming['values'] = () => ({
        ...rest,
        sourceId: placed.get(sourceId),
        locationId: placed.get(locationId),
        createdAt: new Date(createdAt),
      });
      return addition ? [{ ...addition, incoming: { ...addition.incoming, values } }] : [];
    });
  }
}

async function planArchive(
  ctx: CollectionContext,
  archive: Archive,
  catalogue: Catalogue,
  photos: ArrivedPhoto[],
): Promise<Plan> {
  const places = await loadPlaces(ctx);
  const placed = await placeAll(archive, places);
  const taxa = new Map(
    archive.varieties.map(({ id, genus, family, species, subspecies, cultivar, commonName, ...details }) => [
      id,
      catalogue.exactly({ genus, family, species, subspecies, cultivar, commonName, details }),
    ]),
  );
  const incoming = archive.plants.map(({ id, parentId, plantVarietyId, number, displayName }): Incoming => ({
    key: id,
    // An old export must not undo later edits.
    updates: false,
    parentKey: parentId,
    taxon: taxa.get(plantVarietyId ?? ''),
    number,
    values: () => ({ displayName }),
  }));
  const plan = await planImport(ctx, incoming, places);

  const plants: Owners = new Map(
    plan.additions.map(({ id, incoming: { key, values } }) => [key, { id, name: values().displayName }]),
  );
  const newSources = new Set(places.newSources.map(({ id }) => id));
  const sources = archive.sources
    .map(({ id, name }) => [id, { id: placed.get(id) ?? '', name }] as const)
    .filter(([, { id }]) => newSources.has(id));
  const codes = await planCodes(ctx, archive.codes, new Map([...plants, ...sources]));
  return {
    ...plan,
    problems: [...plan.problems, ...codes.problems],
    additionsInFull: filledIn(archive, plan.additions, placed),
    async finish() {
      await codes.write();
      await writeHistory(ctx, archive, plants, photos);
    },
  };
}

/** Adds the plants that the collection lacks, each with its history. Those it has are left alone. */
export async function importArchive(
  ctx: CollectionContext,
  zip: OpenZip,
  options: ImportOptions,
): Promise<ImportReport> {
  const archive = await readArchive(zip, ctx.config.maxImportMb);
  const names = archive.varieties.map(({ genus, species }) => `${genus} ${species}`);
  const catalogue = await loadCatalogue(ctx, await loadGenera(ctx), names);
  const isPacked = ({ id }: { id: string }): boolean => zip.sizes.has(photoEntry(id));
  const missing = archive.photos
    .filter((photo) => !isPacked(photo))
    .map(({ id }) => ({ row: null, column: null, message: `${photoEntry(id)} is missing from the zip` }));
  const photos: ArrivedPhoto[] = [];
  try {
    if (!options.dryRun) {
      // Photos are slow, so they are stored before the transaction opens.
      const { additions } = await planArchive(ctx, archive, catalogue, []);
      const added = new Set(additions.map(({ incoming }) => incoming.key));
      await storePhotos(
        ctx,
        zip,
        archive.photos.filter((photo) => added.has(photo.plantId) && isPacked(photo)),
        photos,
      );
    }
    const outcome = await carryOut(ctx, options, (tx) => planArchive(tx, archive, catalogue, photos));
    return { ...EMPTY_REPORT, ...outcome, problems: [...missing, ...outcome.problems] };
  } catch (error) {
    await abandonPhotoFiles(ctx, photos, error);
    throw error;
  }
}
