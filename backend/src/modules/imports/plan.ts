import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { PlantUpdate } from '../../contract/imports';
import { msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { empty, rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import type { FieldDraft } from '../fields/field-store';
import { loadLocationPath } from '../locations/location-tree';
import type { ExtraField, Plant } from '../plants/plant.entity';
import { FamilyTree } from '../propagation/family-tree';
import { type NamedPlant, selectNamed } from './named-plants';
import type { Places, SourceDetails, SourceName } from './places';
import type { Problem } from './report';
import type { Taxon } from '../taxonomy/matching/taxon';

/** A plant as a file has it. Undefined is what the file does not say; null is what it says is empty. */
export interface Incoming {
  row?: number;
  /** The exported id, or else a digest of the row. */
  key: string;
  /** Says what it changes in the plant that it is known as. Without this, that plant is left alone. */
  revise?: ((stored: NamedPlant, location: string | undefined) => Revision) | undefined;
  parentKey: string | null | undefined;
  number: string | undefined;
  /** Made afresh at each call, so that the plants of a large file are never all in memory. */
  values: () => Partial<Plant> & Pick<Plant, 'displayName'>;
  taxon: Taxon | null | undefined;
  source?: SourceName | null | undefined;
  location?: string[] | null | undefined;
}

type Linked = Pick<Incoming, 'parentKey' | 'taxon' | 'source' | 'location'>;

export interface Revision extends Linked, Pick<PlantUpdate, 'cells' | 'isEditedSince'> {
  values: Partial<Plant>;
  /** Changes to the source that the plant has. */
  sourceDetails: SourceDetails;
  problems: Problem[];
}

const ROWS_AT_ONCE = 1000;
const MOST_UPDATES_LISTED = 200;

type Links = Partial<Pick<Plant, 'parentId' | 'sourceId' | 'locationId'>>;

export interface Plan {
  additions: Array<{ id: string; incoming: Incoming; links: Links }>;
  /** For a file that is too large to hold, whose `additions` have a name alone: the same with all their values. */
  additionsInFull?: AsyncIterable<Plan['additions']>;
  changes: Array<{ plant: Plant; values: Partial<Plant>; taxon: Taxon | null | undefined }>;
  /** How many plants change, also through their source alone, and the first of them. */
  updated: number;
  updates: PlantUpdate[];
  /** Records that `finish` adds and no plant owns, with the varieties that they need. */
  others?: { count: number; taxa: Taxon[] };
  /** For a file that has history: the plants that came from a spreadsheet earlier and gain it, by their keys. */
  completions?: Map<string, string>;
  unchanged: number;
  places: Places;
  problems: Problem[];
  /** The fields to make before the plants, which would otherwise make them as text. */
  fields?: () => Promise<FieldDraft[]>;
  /** Writes whatever else the file holds, once the plants are in. */
  finish?: () => Promise<void>;
}

/** `randomUUID` gives a text in twenty pieces, which takes 500 bytes to keep until something joins them. */
const newId = (): string => randomUUID().toLowerCase();

const sortedFields = (fields: ExtraField[]): string[] =>
  fields.flatMap(({ name, value }) => (value ? `${name}\0${value}` : [])).sort();

function differences(plant: Plant, values: Partial<Plant>): Partial<Plant> {
  const same = (field: string, value: unknown): boolean =>
    field === 'extraFields'
      ? isDeepStrictEqual(sortedFields(plant.extraFields), sortedFields(values.extraFields ?? []))
      : isDeepStrictEqual(Reflect.get(plant, field), value);
  return Object.fromEntries(
    Object.entries(values).filter(([field, value]) => value !== undefined && !same(field, value)),
  );
}

/** Inside a transaction they stay locked, so that nothing is saved over unseen. */
async function fetchPlants(
  ctx: CollectionContext,
  ids: string[],
): Promise<Map<string, [NamedPlant, location: string | undefined]>> {
  if (ids.length === 0) return new Map();
  const lock = ctx.commitHooks ? sql`FOR NO KEY UPDATE` : empty;
  const found = await rows<NamedPlant>(ctx, selectNamed(ctx, sql`WHERE id = ANY(${ids}) ORDER BY id ${lock}`));
  const paths = await Promise.all(found.map((plant) => loadLocationPath(ctx, plant.locationId)));
  return new Map(found.map((plant, at) => [plant.id, [plant, paths[at]]]));
}

/** Decides what each plant of a file comes to, and writes nothing. */
export async function planImport(ctx: CollectionContext, incoming: readonly Incoming[], places: Places): Promise<Plan> {
  const present = await rows<{ id: string; parentId: string | null; rowKey: string | null }>(
    ctx,
    sql`SELECT id, parent_id, row_key FROM plant LEFT JOIN imported_plant ON plant_id = id WHERE collection_id = ${ctx.collectionId}`,
  );
  const tree = new FamilyTree();
  const ids = new Map<string, string>();
  await paced(present, ({ id, parentId, rowKey }) => {
    tree.set(id, parentId);
    ids.set(id, id).set(rowKey ?? id, id);
  });
  await paced(incoming, ({ key }) => ids.has(key) || ids.set(key, newId()));

  const plan: Plan = { additions: [], changes: [], updated: 0, updates: [], unchanged: 0, places, problems: [] };

  function parentOf(id: string, parentKey: Linked['parentKey'], row: number | undefined): string | null | undefined {
    const parentId = parentKey && ids.get(parentKey);
    if (parentKey === undefined || (parentId !== undefined && tree.link(id, parentId))) return parentId;
    const message = parentId
      ? msg('A plant cannot descend from itself, so it is not linked')
      : msg('The parent plant is in neither the file nor the collection, so it is not linked');
    plan.problems.push({ row: row ?? null, column: null, message });
    return undefined;
  }

  function linksOf(id: string, { parentKey, source, location }: Linked, row: number | undefined): Links {
    const links: Links = { parentId: parentOf(id, parentKey, row) };
    if (source !== undefined) links.sourceId = source && places.sourceId(source);
    if (location !== undefined) links.locationId = places.locationOfPath(location ?? []);
    return links;
  }

  function change(plant: Plant, revision: Revision, row = 0): void {
    const { taxon, sourceDetails, cells, isEditedSince, problems } = revision;
    plan.problems.push(...problems);
    // A taxon that is yet to be added has no id, and so differs.
    const plantVarietyId = taxon && (taxon.id ?? '');
    const values = differences(plant, { ...revision.values, ...linksOf(plant.id, revision, row), plantVarietyId });
    const changesPlant = Object.keys(values).length > 0;
    if (changesPlant) plan.changes.push({ plant, values, taxon });
    if (plant.sourceId) places.editSource(plant.sourceId, sourceDetails);
    if (!changesPlant && Object.keys(sourceDetails).length === 0) return void (plan.unchanged += 1);

    plan.updated += 1;
    const update = { row, displayName: plant.displayName, isEditedSince, cells };
    if (isEditedSince) plan.updates.unshift(update);
    else plan.updates.push(update);
    plan.updates.splice(MOST_UPDATES_LISTED);
  }

  function decide(each: Incoming, stored: Awaited<ReturnType<typeof fetchPlants>>): void {
    const id = ids.get(each.key) ?? '';
    const found = stored.get(id);
    if (found && each.revise) change(found[0], each.revise(...found), each.row);
    else if (tree.has(id)) plan.unchanged += 1;
    else plan.additions.push({ id, incoming: each, links: linksOf(id, each, each.row) });
  }

  for (const batch of batchesOf(incoming, ROWS_AT_ONCE)) {
    const known = batch.flatMap(({ key, revise }) => (revise && ids.get(key)) || []).filter((id) => tree.has(id));
    const stored = await fetchPlants(ctx, known);
    await paced(batch, (each) => decide(each, stored));
  }
  return plan;
}
