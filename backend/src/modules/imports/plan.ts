import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { empty, rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import type { ExtraField, Plant } from '../plants/plant.entity';
import { FamilyTree } from '../propagation/family-tree';
import type { Places, SourceName } from './places';
import type { Problem } from './report';
import type { Taxon } from './taxa/taxon';

/** A plant as a file has it. Undefined is what the file does not say; null is what it says is empty. */
export interface Incoming {
  row?: number;
  /** The exported id, or else a digest of the row. */
  key: string;
  /** Whether it overwrites the plant that it is known as. */
  updates: boolean;
  parentKey: string | null | undefined;
  number: string | undefined;
  /** Made afresh at each call, so that the plants of a large file are never all in memory. */
  values: () => Partial<Plant> & Pick<Plant, 'displayName'>;
  taxon: Taxon | null | undefined;
  source?: SourceName | null | undefined;
  location?: string[] | null | undefined;
}

const ROWS_AT_ONCE = 1000;

type Links = Partial<Pick<Plant, 'parentId' | 'sourceId' | 'locationId'>>;

export interface Plan {
  additions: Array<{ id: string; incoming: Incoming; links: Links }>;
  /** For a file that is too large to hold, whose `additions` have a name alone: the same with all their values. */
  additionsInFull?: AsyncIterable<Plan['additions']>;
  changes: Array<{ plant: Plant; values: Partial<Plant>; taxon: Taxon | null | undefined }>;
  unchanged: number;
  places: Places;
  problems: Problem[];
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
async function fetchPlants(ctx: CollectionContext, ids: string[]): Promise<Map<string, Plant>> {
  if (ids.length === 0) return new Map();
  const lock = ctx.commitHooks ? sql`FOR NO KEY UPDATE` : empty;
  const found = await rows<Plant>(ctx, sql`SELECT * FROM plant WHERE id = ANY(${ids}) ORDER BY id ${lock}`);
  return new Map(found.map((plant) => [plant.id, plant]));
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

  const plan: Plan = { additions: [], changes: [], unchanged: 0, places, problems: [] };

  function parentOf(id: string, { parentKey, row }: Incoming): string | null | undefined {
    const parentId = parentKey && ids.get(parentKey);
    if (parentKey === undefined || (parentId !== undefined && tree.link(id, parentId))) return parentId;
    const message = parentId
      ? msg('A plant cannot descend from itself, so it is not linked')
      : msg('The parent plant is in neither the file nor the collection, so it is not linked');
    plan.problems.push({ row: row ?? null, column: null, message });
    return undefined;
  }

  function decide(each: Incoming, stored: ReadonlyMap<string, Plant>): void {
    const id = ids.get(each.key) ?? '';
    const plant = each.updates ? stored.get(id) : undefined;
    if (!plant && tree.has(id)) return void (plan.unchanged += 1);

    const { source, location, taxon } = each;
    const links: Links = { parentId: parentOf(id, each) };
    if (source !== undefined) links.sourceId = source && places.sourceId(source);
    if (location !== undefined) {
      links.locationId = (location ?? []).reduce<string | null>(
        (parentId, name) => places.locationId({ name, parentId }),
        null,
      );
    }
    if (!plant) return void plan.additions.push({ id, incoming: each, links });

    // A taxon that is yet to be added has no id, and so differs.
    const changed = differences(plant, { ...each.values(), ...links, plantVarietyId: taxon && (taxon.id ?? '') });
    if (Object.keys(changed).length > 0) plan.changes.push({ plant, values: changed, taxon });
    else plan.unchanged += 1;
  }

  for (const batch of batchesOf(incoming, ROWS_AT_ONCE)) {
    const known = batch.flatMap(({ key, updates }) => (updates && ids.get(key)) || []).filter((id) => tree.has(id));
    const stored = await fetchPlants(ctx, known);
    await paced(batch, (each) => decide(each, stored));
  }
  return plan;
}
