import { Any } from 'typeorm';
import { ownedRecords } from '../../platform/access';
import { execute, rows, sql } from '../../platform/database/sql';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { operation } from '../../platform/operation';
import { savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { ImportRun } from './import.entity';
import { awaitImportTurn } from './write';

const ownedImports = ownedRecords(ImportRun, 'Import');

/** Removes the plants that an import added, and puts back what it overwrote in plants not edited since. */
export const undoImport = operation(
  { access: 'account', writes: true, failure: 'Failed to undo the import' },
  async (ctx, id: string): Promise<{ removed: number; restored: number }> => {
    const run = await ownedImports.one(ctx, id, 'EDITOR');
    await awaitImportTurn({ ...ctx, collectionId: run.collectionId });

    const before = new Map(run.overwritten.map((each) => [each.id, each]));
    const plants = await ctx.db.findBy(Plant, { id: Any([...before.keys()]) });
    const untouched = plants.filter((plant) => before.get(plant.id)?.version === plant.version - 1);
    await savePlants(
      ctx,
      untouched.map((plant) => Object.assign(plant, before.get(plant.id)?.values)),
    );

    const removed = await rows(
      ctx,
      sql`DELETE FROM plant WHERE id IN (SELECT plant_id FROM imported_plant WHERE import_id = ${run.id}) RETURNING id`,
    );
    await execute(
      ctx,
      sql`DELETE FROM plant_source WHERE id = ANY(${run.sourceIds}) AND NOT EXISTS (SELECT FROM plant WHERE source_id = plant_source.id)`,
    );
    await execute(
      ctx,
      sql`WITH RECURSIVE needed AS (
            SELECT id, parent_id FROM location WHERE collection_id = ${run.collectionId}
              AND (id <> ALL(${run.locationIds}) OR EXISTS (SELECT FROM plant WHERE location_id = location.id))
            UNION SELECT location.id, location.parent_id FROM location JOIN needed ON needed.parent_id = location.id
          ) DELETE FROM location WHERE id = ANY(${run.locationIds}) AND id NOT IN (SELECT id FROM needed)`,
    );
    await ctx.db.delete(ImportRun, run.id);
    await removeDiscardedFiles(ctx);
    return { removed: removed.length, restored: untouched.length };
  },
);
