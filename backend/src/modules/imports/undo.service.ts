import { IsNull } from 'typeorm';
import { type Message, msg } from '../../contract/message';
import { linksOf } from '../../platform/archive/links';
import type { AccountContext } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { type EntityOf, tableOf, wholeRecords } from '../../platform/database/records';
import { execute, raw, rows, sql } from '../../platform/database/sql';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { paced } from '../../platform/give-way';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { valuesOf } from '../fields/field-store';
import { HOLDS_SOMETHING } from '../locations/belongings';
import { Location } from '../locations/location.entity';
import { savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { treeWithout } from '../propagation/family-tree';
import { PlantSource } from '../sources/source.entity';
import { watchUnconfirmed } from '../taxonomy/unconfirmed';
import { PlantVariety } from '../taxonomy/variety.entity';
import { ImportRun } from './import.entity';
import { historyBroughtBy, standaloneBroughtBy, wholeImport } from './past-imports.service';
import { awaitImportTurn } from './write';

interface Undone {
  removed: number;
  restored: number;
  /** What could not be put back, and why. */
  problems: Message[];
}

interface Reversal {
  plant: Plant;
  values: Partial<Plant>;
}

const LINKS = [
  [
    'plantVarietyId',
    PlantVariety,
    (name) => msg('The earlier variety of {name} has been deleted, so it now has none', { name }),
  ],
  [
    'sourceId',
    PlantSource,
    (name) => msg('The earlier source of {name} has been deleted, so it now has none', { name }),
  ],
  [
    'locationId',
    Location,
    (name) => msg('The earlier location of {name} has been deleted, so it now has none', { name }),
  ],
  ['parentId', Plant, (name) => msg('The earlier parent of {name} has been deleted, so it now has none', { name })],
] as const satisfies Array<[keyof Plant, EntityOf<object>, problem: (name: string) => Message]>;

/** A link to something that has since been deleted is cleared, as the delete would have done. */
async function clearBrokenLinks(ctx: AccountContext, reversals: Reversal[]): Promise<Message[]> {
  const problems: Message[] = [];
  for (const [field, entity, problem] of LINKS) {
    const wanted = reversals.flatMap(({ values }) => values[field] ?? []);
    const found = await rows<{ id: string }>(
      ctx,
      sql`SELECT id FROM ${tableOf(ctx, entity)} WHERE id = ANY(${wanted})`,
    );
    const present = new Set(found.map(({ id }) => id));
    for (const { plant, values } of reversals) {
      const id = values[field];
      if (!id || present.has(id)) continue;
      values[field] = null;
      problems.push(problem(plant.displayName));
    }
  }
  return problems;
}

/** An earlier parent may since have been made the plant's offspring. */
async function leaveRingsOpen(ctx: AccountContext, collectionId: string, reversals: Reversal[]): Promise<Message[]> {
  const relinked = reversals.filter(({ values }) => values.parentId !== undefined);
  if (relinked.length === 0) return [];
  const tree = await treeWithout(
    ctx,
    collectionId,
    relinked.map(({ plant }) => plant.id),
  );

  const refused: Reversal[] = [];
  await paced(relinked, (each) => tree.link(each.plant.id, each.values.parentId ?? null) || refused.push(each));
  return refused.map(({ plant, values }) => {
    values.parentId = tree.link(plant.id, plant.parentId) ? plant.parentId : null;
    return msg('{name} did not get its earlier parent back, since that plant now descends from it', {
      name: plant.displayName,
    });
  });
}

async function putBack(ctx: AccountContext, run: ImportRun): Promise<Omit<Undone, 'removed'>> {
  const before = new Map(run.overwritten.map((each) => [each.id, each]));
  // Locked, so that an edit comes either before, and is seen, or after, and stays.
  const plants = await wholeRecords(
    ctx,
    Plant,
    sql`WHERE id = ANY(${[...before.keys()]}) ORDER BY id FOR NO KEY UPDATE`,
  );
  const reversals = plants.flatMap((plant): Reversal[] => {
    const overwritten = before.get(plant.id);
    return overwritten?.version === plant.version - 1 ? [{ plant, values: overwritten.values }] : [];
  });
  const broken = await clearBrokenLinks(ctx, reversals);
  const rings = await leaveRingsOpen(ctx, run.collectionId, reversals);
  await savePlants(
    ctx,
    reversals.map(({ plant, values }) => Object.assign(plant, values)),
  );
  return { restored: reversals.length, problems: [...broken, ...rings] };
}

/** A detail that someone has changed again stays. */
async function putSourcesBack(ctx: AccountContext, { overwrittenSources }: ImportRun): Promise<void> {
  for (const { id, before, after } of overwrittenSources) {
    const { website, ...rest } = after;
    const asImported = { id, ...rest, ...(website !== undefined && { website: website ?? IsNull() }) };
    await ctx.db.update(PlantSource, asImported, { ...before, updatedAt: ctx.now() });
  }
}

/** Takes from plants that were here already the history that a file gave them, and nothing that was logged beside it. */
async function takeHistoryBack(ctx: AccountContext, run: ImportRun): Promise<void> {
  const { completedIds } = run;
  if (completedIds.length === 0) return;
  for (const { entity } of ctx.archiveParts) {
    const owner = linksOf(ctx, entity).find(({ target, isOwner }) => isOwner && target === Plant);
    if (!owner) continue;
    const { tableName, primaryColumns } = ctx.db.dataSource.getMetadata(entity);
    await execute(
      ctx,
      sql`DELETE FROM ${raw(tableName)} WHERE ${raw(owner.column)} = ANY(${completedIds})
        AND ${raw(sole(primaryColumns).databaseName)}::text IN (${historyBroughtBy(run, tableName)})`,
    );
  }
  // It is not in the record of changes.
  await execute(ctx, sql`DELETE FROM plant_descent WHERE plant_id = ANY(${completedIds})`);
  await execute(ctx, sql`UPDATE imported_plant SET has_history = FALSE WHERE plant_id = ANY(${completedIds})`);
}

/** The file can bring back the others, but not what someone has since added to these. */
async function binWorkedOn(ctx: AccountContext, run: ImportRun): Promise<number> {
  const ids = await idsOf(
    ctx.db,
    sql`SELECT plant_id FROM imported_plant AS added WHERE import_id = ${run.id}
          AND EXISTS (SELECT FROM change WHERE plant_id = added.plant_id AND action_id <> ${run.id})`,
  );
  await moveToBin(ctx, Plant, ids);
  return ids.length;
}

/** Records that no plant owns go to the bin, since plants that were here already may have joined them. */
async function binStandalone(ctx: AccountContext, run: ImportRun): Promise<void> {
  for (const { entity, ids } of standaloneBroughtBy(ctx, run)) await moveToBin(ctx, entity, await idsOf(ctx.db, ids));
}

/** Removes the plants that an import added, and puts back what it overwrote in plants not edited since. */
export const undoImport = operation(
  { access: 'account', writes: true, failure: msg('Failed to undo the import') },
  async (ctx, id: string): Promise<Undone> => {
    const run = await wholeImport(ctx, id, 'EDITOR');
    await awaitImportTurn({ ...ctx, collectionId: run.collectionId });
    const dropUnusedNames = await watchUnconfirmed(ctx, run.collectionId);
    const workedOn = await binWorkedOn(ctx, run);
    const outcome = await putBack(ctx, run);
    await putSourcesBack(ctx, run);
    await takeHistoryBack(ctx, run);
    await execute(
      ctx,
      sql`DELETE FROM photo WHERE collection_id = ${run.collectionId} AND plant_id IS NULL
            AND id::text IN (${historyBroughtBy(run, 'photo')})`,
    );

    const removed = await rows(
      ctx,
      sql`DELETE FROM plant WHERE id IN (SELECT plant_id FROM imported_plant WHERE import_id = ${run.id}) RETURNING id`,
    );
    await binStandalone(ctx, run);
    await execute(
      ctx,
      sql`DELETE FROM plant_source WHERE id = ANY(${run.sourceIds}) AND NOT EXISTS (SELECT FROM plant WHERE source_id = plant_source.id)`,
    );
    await execute(
      ctx,
      sql`WITH RECURSIVE needed AS (
            SELECT id, parent_id FROM location WHERE collection_id = ${run.collectionId}
              AND (id <> ALL(${run.locationIds}) OR ${HOLDS_SOMETHING})
            UNION SELECT location.id, location.parent_id FROM location JOIN needed ON needed.parent_id = location.id
          ) DELETE FROM location WHERE id = ANY(${run.locationIds}) AND id NOT IN (SELECT id FROM needed)`,
    );
    await execute(
      ctx,
      sql`DELETE FROM field WHERE id::text IN (${historyBroughtBy(run, 'field')}) AND collection_id = ${run.collectionId}
            AND NOT EXISTS (SELECT ${valuesOf(sql`field.id`)})`,
    );
    await ctx.db.delete(ImportRun, run.id);
    await dropUnusedNames();
    await removeDiscardedFiles(ctx);
    return { removed: workedOn + removed.length, ...outcome };
  },
);
