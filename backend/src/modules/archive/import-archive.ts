import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { linksOf, relinked } from '../../platform/archive/links';
import { writeRows } from '../../platform/archive/write-rows';
import type { CollectionContext } from '../../platform/context';
import type { EntityOf, Identified } from '../../platform/database/records';
import { rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import type { OpenZip } from '../../platform/zip';
import { fieldsByName } from '../fields/field-store';
import { Field } from '../fields/field.entity';
import type { ImportOptions } from '../imports/import.inputs';
import { loadPlaces, type Places } from '../imports/places';
import { type Incoming, type Plan, planImport } from '../imports/plan';
import type { Report } from '../imports/report';
import { abandonFiles, type Stored, storeFiles } from '../imports/store-files';
import { type Catalogue, loadCollectionCatalogue } from '../taxonomy/matching/catalogue';
import { loadGenera } from '../taxonomy/matching/genera';
import { unreadable } from '../imports/unreadable';
import { carryOut, EMPTY_REPORT } from '../imports/write';
import { outsideIn } from '../locations/location-tree';
import { Location } from '../locations/location.entity';
import { plantsPart } from '../plants/plant.archive';
import { Plant } from '../plants/plant.entity';
import { PlantSource } from '../sources/source.entity';
import { PlantVariety } from '../taxonomy/variety.entity';
import { planCodes } from './import-codes';
import { filesOf, type PackedFile, prepareIfNew } from './import-files';
import { NewIds } from './new-ids';
import { type Archive, readArchive } from './read-archive';
import { matchStandalone } from './standalone';

/** Finds or makes each source and location in the zip, used or not. */
async function placeAll(
  ctx: CollectionContext,
  { sources, locations }: Archive,
  places: Places,
  ids: NewIds,
): Promise<void> {
  const taken = new Set<string>();
  function note(entity: EntityOf<object>, made: Identified[], theirs: string, ours: string): void {
    taken.add(ours);
    if (made.at(-1)?.id === ours) ids.add(entity, theirs, ours);
    else ids.match(entity, theirs, ours);
  }

  const [sourceLinks, locationLinks] = [linksOf(ctx, PlantSource), linksOf(ctx, Location)];
  await paced(sources, (source) =>
    note(PlantSource, places.newSources, source.id, places.sourceId(relinked(source, sourceLinks, ids), taken)),
  );
  await paced(outsideIn(locations), ([location, depth]) => {
    const { id, name } = location;
    if (depth > MAX_COUNT.locationDepth)
      throw unreadable(
        msg('Locations can be nested at most {most, number} deep, and {name} in locations.jsonl is deeper', {
          most: MAX_COUNT.locationDepth,
          name,
        }),
      );
    note(Location, places.newLocations, id, places.locationId(relinked(location, locationLinks, ids), taken));
  });
  if (taken.size < sources.length + locations.length)
    throw unreadable(msg('The collection is damaged: a location is inside a missing one, or itself'));
}

/** Reads the plants again, and gives those that are to be added all their values. */
async function* filledIn(
  ctx: CollectionContext,
  archive: Archive,
  additions: Plan['additions'],
  ids: NewIds,
): AsyncGenerator<Plan['additions']> {
  const byKey = new Map(additions.map((addition) => [addition.incoming.key, addition]));
  const links = linksOf(ctx, Plant);
  for await (const plants of archive.read(plantsPart)) {
    yield plants.flatMap(({ id, createdAt, ...rest }) => {
      const addition = byKey.get(id);
      const values: Incoming['values'] = () => ({ ...relinked(rest, links, ids), createdAt: new Date(createdAt) });
      return addition ? [{ ...addition, incoming: { ...addition.incoming, values } }] : [];
    });
  }
}

/** The zip's plants that came here in a spreadsheet, and so lack their journal and photos: their ids there and here. */
async function withoutHistory(ctx: CollectionContext, { plants }: Archive): Promise<Map<string, string>> {
  const found = await rows<{ rowKey: string; plantId: string }>(
    ctx,
    sql`SELECT row_key, plant_id FROM imported_plant JOIN import_run ON id = import_id
        WHERE collection_id = ${ctx.collectionId} AND NOT has_history AND row_key = ANY(${plants.map(({ id }) => id)})`,
  );
  return new Map(found.map(({ rowKey, plantId }) => [rowKey, plantId]));
}

async function planArchive(
  ctx: CollectionContext,
  archive: Archive,
  catalogue: Catalogue,
  files: Array<Stored<PackedFile>>,
): Promise<Plan> {
  const places = await loadPlaces(ctx);
  const ids = new NewIds();
  await placeAll(ctx, archive, places, ids);
  const taxa = new Map(
    archive.varieties.map(({ id, genus, family, species, subspecies, cultivar, commonName, ...details }) => [
      id,
      catalogue.exactly({ genus, family, species, subspecies, cultivar, commonName, details }),
    ]),
  );
  const incoming = archive.plants.map(({ id, parentId, plantVarietyId, number, displayName }): Incoming => ({
    // With no `revise`, since an old export must not undo later edits.
    key: id,
    parentKey: parentId,
    taxon: taxa.get(plantVarietyId ?? ''),
    number,
    values: () => ({ displayName }),
  }));
  const plan = await planImport(ctx, incoming, places);
  for (const { id, incoming } of plan.additions) ids.add(Plant, incoming.key, id);

  const codes = await planCodes(ctx, archive, ids);

  const completions = await withoutHistory(ctx, archive);
  const standalone = await matchStandalone(ctx, archive, ids);
  return {
    ...plan,
    completions,
    others: {
      count: standalone.count + files.filter(({ packed }) => !packed.record.plantId).length,
      taxa: [...taxa].flatMap(([theirs, taxon]) => (taxon && standalone.varietyIds.has(theirs) ? taxon : [])),
    },
    problems: [...plan.problems, ...codes.problems],
    additionsInFull: filledIn(ctx, archive, plan.additions, ids),
    fields: () => Promise.resolve(archive.fields.map((field) => ({ ...field, id: undefined }))),
    async finish() {
      const here = await fieldsByName(ctx, ctx.collectionId);
      for (const { id, name } of archive.fields) {
        const ours = here.get(name);
        if (ours) ids.match(Field, id, ours.id);
      }
      await codes.write();
      // Only now, since these plants keep the labels that they have.
      for (const [theirs, ours] of completions) ids.add(Plant, theirs, ours);
      for (const [theirs, taxon] of taxa) if (taxon?.id) ids.match(PlantVariety, theirs, taxon.id);
      for (const { packed, storedAs } of files) ids.add(packed.part.entity, packed.record.id, storedAs);
      for (const part of new Set(files.map(({ packed }) => packed.part))) {
        const records = files.flatMap(({ packed, columns }) =>
          packed.part === part ? { ...packed.record, ...columns } : [],
        );
        await writeRows(ctx, part, records, ids);
      }
      for (const part of archive.plainParts) {
        for await (const records of archive.read(part))
          await writeRows(ctx, part, standalone.lacking(part, records), ids);
      }
    },
  };
}

/** Adds the plants that the collection lacks, each with its history. One that came in a spreadsheet gains its history. */
export async function importArchive(ctx: CollectionContext, zip: OpenZip, options: ImportOptions): Promise<Report> {
  const archive = await readArchive(ctx, zip);
  const names = archive.varieties.map(({ genus, species }) => `${genus} ${species}`);
  const catalogue = await loadCollectionCatalogue(ctx, await loadGenera(ctx), names);
  const listed = filesOf(archive);
  const isPacked = ({ entry }: PackedFile): boolean => zip.sizes.has(entry);
  const missing = listed
    .filter((file) => !isPacked(file))
    .map(({ entry }) => ({ row: null, column: null, message: msg('{entry} is missing from the zip', { entry }) }));
  const files: Array<Stored<PackedFile>> = [];
  try {
    if (!options.dryRun) {
      const { additions, completions } = await planArchive(ctx, archive, catalogue, []);
      const added = new Set([...additions.map(({ incoming }) => incoming.key), ...(completions?.keys() ?? [])]);
      const wanted = listed.filter(({ record: { plantId } }) => !plantId || added.has(plantId));
      await storeFiles(ctx, wanted.filter(isPacked), (packed, id) => prepareIfNew(ctx, zip, packed, id), files);
    }
    const outcome = await carryOut(ctx, options, { problems: missing }, (tx) =>
      planArchive(tx, archive, catalogue, files),
    );
    return { ...EMPTY_REPORT, ...outcome };
  } catch (error) {
    await abandonFiles(ctx, files, error);
    throw error;
  }
}
