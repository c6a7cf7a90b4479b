import type { Context } from '../../platform/context';
import { onlyRow, prepared, sql, type Sql } from '../../platform/database/sql';
import { nextByPattern } from './number-pattern';

/** The statement that takes the next `number`, if `provided` holds and the number needs no pattern and no search. */
export const takingOfNextNumber = (collectionId: string, provided: Sql): Sql =>
  sql`UPDATE collection SET next_plant_number = next_plant_number + 1
    WHERE id = ${collectionId} AND number_pattern IS NULL AND ${provided} AND NOT EXISTS (
      SELECT FROM plant WHERE collection_id = collection.id AND number = next_plant_number::text OFFSET 0)
    RETURNING (next_plant_number - 1)::text AS number`;

/** Takes a block of numbers, and says which of them are in use. */
function takeBlock(
  ctx: Context,
  collectionId: string,
  size: number,
): Promise<{ end: number; used: string[]; pattern: string | null }> {
  return onlyRow(
    ctx,
    prepared(sql`UPDATE collection SET next_plant_number = next_plant_number + ${size} WHERE id = ${collectionId}
      RETURNING next_plant_number AS end, number_pattern AS pattern, ARRAY(
        SELECT at::text FROM generate_series(next_plant_number - ${size}, next_plant_number - 1) AS at,
          LATERAL (SELECT FROM plant WHERE collection_id = collection.id AND number = at::text LIMIT 1) AS holder) AS used`),
  );
}

/**
 * The collection's next free numbers, skipping any that the gardener has given a plant or is about to (`reserved`).
 * Its row stays locked until the transaction ends, so none is given out twice.
 */
export async function takeNumbers(
  ctx: Context,
  collectionId: string,
  wanted: number,
  reserved: ReadonlySet<string> = new Set(),
): Promise<string[]> {
  let numbers: string[] = [];
  // Each miss takes more to spare, so a long run of the gardener's own numbers is soon passed.
  for (let spare = 0; numbers.length < wanted; spare = spare * 2 + 20) {
    const size = wanted - numbers.length + spare;
    const { end, used, pattern } = await takeBlock(ctx, collectionId, size);
    if (pattern) return nextByPattern(ctx, collectionId, pattern, wanted, reserved);
    const taken = new Set(used);
    const block = Array.from({ length: size }, (_, index) => String(end - size + index));
    numbers = numbers.concat(block.filter((number) => !taken.has(number) && !reserved.has(number)));
  }
  const [firstUnneeded] = numbers.splice(wanted);
  if (firstUnneeded) await ctx.db.update('collection', collectionId, { nextPlantNumber: Number(firstUnneeded) });
  return numbers;
}
