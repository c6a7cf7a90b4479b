import { valueNamed, withFieldValue } from '../../contract/fields';
import { MAX_COUNT } from '../../contract/limits';
import type { CollectionContext } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { batchesOf } from '../../platform/lists';
import type { BinItem } from '../bin/bin.entity';
import { nameOf } from '../changes/records';
import { ownedPlants, savePlants } from '../plants/plant-store';

/** A deleted field's values are in the record of its deletion. A plant that has been given another keeps that. */
export async function giveValuesBack(ctx: CollectionContext, items: BinItem[]): Promise<void> {
  for (const { id, actionId } of items) {
    const name = (await nameOf(ctx, 'field', id)) ?? '';
    const taken = await rows<{ plantId: string; value: string }>(
      ctx,
      sql`SELECT DISTINCT ON (plant_id) plant_id, extra->>'value' AS value
          FROM change, jsonb_array_elements(before->'extra_fields') AS extra
          WHERE collection_id = ${ctx.collectionId} AND action_id = ${actionId} AND table_name = 'plant' AND extra->>'name' = ${name}`,
    );
    for (const batch of batchesOf(taken, 100)) {
      const values = new Map(batch.map(({ plantId, value }) => [plantId, value]));
      const plants = (await ownedPlants.remaining(ctx, [...values.keys()], 'EDITOR')).filter(
        ({ extraFields }) => valueNamed(extraFields, name) === undefined && extraFields.length < MAX_COUNT.extraFields,
      );
      for (const plant of plants)
        plant.extraFields = withFieldValue(plant.extraFields, name, values.get(plant.id) ?? null);
      await savePlants(ctx, plants);
    }
  }
}
