import type { CollectionContext } from '../../platform/context';
import { actionId } from '../../platform/database/action';
import { insertAll, updateAll } from '../../platform/database/bulk';
import { lackOfRoom } from '../../platform/database/caps';
import { execute, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { giveWay, paced } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { addFields } from '../fields/field-store';
import { Location } from '../locations/location.entity';
import { takeNumbers } from '../plants/plant-numbers';
import { insertPlants, type PlantDraft, savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { PlantSource } from '../sources/source.entity';
import type { Taxon } from '../taxonomy/matching/taxon';
import { addTaxa } from './add-taxa';
import { ImportedPlant, ImportRun } from './import.entity';
import type { ImportOptions } from './import.inputs';
import { addingInBulk, holdingDatabase, plantsAtOnce } from './pace';
import type { Plan } from './plan';
import type { Problem, Report } from './report';

export type Outcome = Pick<Report, 'id' | 'created' | 'updated' | 'unchanged' | 'problems' | 'updates'>;

/** What the report keeps of the file itself. */
export interface FileRecord {
  /** What was found while it was read. */
  problems: Problem[];
  headings?: string[];
  cellsOf?: (row: number) => string[] | undefined;
}

export const EMPTY_REPORT: Report = {
  id: null,
  created: 0,
  updated: 0,
  unchanged: 0,
  columns: [],
  problems: [],
  question: null,
  hasHeader: false,
  sheet: null,
  sheets: [],
  sheetsRead: [],
  encoding: null,
  decimalMark: null,
  dateOrder: null,
  preview: [],
  updates: [],
  arrivals: null,
  names: null,
};

/** Two imports of one file at once would each find its rows new, and a change beside one could close a ring. */
export async function awaitImportTurn(ctx: CollectionContext): Promise<void> {
  await takeTurn(ctx, `imports ${ctx.collectionId}`);
  await takeTurn(ctx, `locations ${ctx.collectionId}`);
  await takeTurn(ctx, `lineage ${ctx.collectionId}`);
}

async function addPlants(ctx: CollectionContext, importId: string, plan: Plan): Promise<void> {
  const { additions, additionsInFull = [additions] } = plan;
  const ownNumbers = new Set<string>();
  await paced(additions, ({ incoming: { number } }) => number !== undefined && ownNumbers.add(number));
  const unnumbered = additions.filter(({ incoming }) => incoming.number === undefined);
  const numbers = (await takeNumbers(ctx, ctx.collectionId, unnumbered.length, ownNumbers)).reverse();

  async function add(batch: Plan['additions']): Promise<void> {
    const drafts: PlantDraft[] = [];
    await paced(batch, ({ id, links, incoming: { values, taxon, number = numbers.pop() } }) => {
      drafts.push(Object.assign(values(), links, { id, number, plantVarietyId: taxon?.id, parentId: null }));
    });
    await insertPlants(ctx, ctx.collectionId, drafts);
    await insertAll(
      ctx,
      ImportedPlant,
      batch.map(({ id, incoming }) => ({
        plantId: id,
        importId,
        rowKey: incoming.key,
        hasHistory: plan.completions !== undefined,
      })),
    );
  }

  await addingInBulk(ctx, additions.length, async () => {
    for await (const some of additionsInFull) for (const batch of batchesOf(some, plantsAtOnce(ctx))) await add(batch);
  });
  // Last, since a parent may stand below its child.
  await updateAll(
    ctx,
    Plant,
    additions.flatMap(({ id, links: { parentId } }) => (parentId ? [{ id, parentId }] : [])),
  );
}

type Reported = Pick<
  ImportRun,
  'fileName' | 'created' | 'updated' | 'unchanged' | 'headings' | 'problems' | 'problemRows'
>;

async function write(ctx: CollectionContext, plan: Plan, reported: Reported): Promise<string | null> {
  const { additions, changes, places, finish } = plan;
  const sourceEdits = [...places.sourceEdits.values()];
  const { newSources, newLocations } = places;
  const besidesPlants = sourceEdits.length + newSources.length + newLocations.length + (plan.others?.count ?? 0);
  if (reported.created + reported.updated + besidesPlants === 0) return null;

  const taxa = new Set<Taxon>(plan.others?.taxa);
  for (const { incoming } of additions) if (incoming.taxon) taxa.add(incoming.taxon);
  for (const { taxon } of changes) if (taxon) taxa.add(taxon);
  await addTaxa(ctx, taxa);
  await insertAll(ctx, PlantSource, newSources);
  await updateAll(
    ctx,
    PlantSource,
    sourceEdits.map(({ id, after }) => ({ id, ...after, updatedAt: ctx.now() })),
  );
  await insertAll(ctx, Location, newLocations);
  const run: ImportRun = {
    ...reported,
    id: await actionId(ctx),
    collectionId: ctx.collectionId,
    authorId: ctx.viewer.userId,
    completedIds: [...(plan.completions?.values() ?? [])],
    overwrittenSources: sourceEdits,
    sourceIds: newSources.map(({ id }) => id),
    locationIds: newLocations.map(({ id }) => id),
    overwritten: changes.map(({ plant, values }) => ({
      id: plant.id,
      version: plant.version,
      values: Object.fromEntries(Object.entries(plant).filter(([field]) => field in values)),
    })),
    createdAt: ctx.now(),
  };
  await insertAll(ctx, ImportRun, [run]);
  await addFields(ctx, ctx.collectionId, (await plan.fields?.()) ?? []);
  await addPlants(ctx, run.id, plan);
  for (const batch of batchesOf(changes, plantsAtOnce(ctx))) {
    await giveWay();
    await savePlants(
      ctx,
      batch.map(({ plant, values, taxon }) => Object.assign(plant, values, taxon && { plantVarietyId: taxon.id })),
    );
  }
  await execute(ctx, sql`UPDATE imported_plant SET has_history = TRUE WHERE plant_id = ANY(${run.completedIds})`);
  await finish?.();
  return run.id;
}

/** Makes the plan and, unless this is a dry run, writes all of it or none. */
export async function carryOut(
  ctx: CollectionContext,
  { dryRun, fileName = null }: ImportOptions,
  { problems: found, headings = [], cellsOf }: FileRecord,
  makePlan: (ctx: CollectionContext) => Promise<Plan>,
): Promise<Outcome> {
  function outcomeOf({ additions, updated, updates, completions, unchanged, problems }: Plan): Omit<Outcome, 'id'> {
    const completed = completions?.size ?? 0;
    const counts = { created: additions.length, updated: updated + completed, unchanged: unchanged - completed };
    return { ...counts, updates, problems: [...found, ...problems] };
  }
  if (dryRun) {
    const outcome = outcomeOf(await makePlan(ctx));
    const message = outcome.created > 0 && (await lackOfRoom(ctx, ctx.collectionId, 'plants', outcome.created));
    if (message) outcome.problems.unshift({ row: null, column: null, message });
    return { ...outcome, id: null };
  }
  return holdingDatabase(ctx, async (tx) => {
    await awaitImportTurn(tx);
    const plan = await makePlan(tx);
    const outcome = outcomeOf(plan);
    const problemRows: ImportRun['problemRows'] = {};
    for (const { row } of outcome.problems) if (row && cellsOf) problemRows[row] ??= cellsOf(row) ?? [];
    return { ...outcome, id: await write(tx, plan, { ...outcome, fileName, headings, problemRows }) };
  });
}
