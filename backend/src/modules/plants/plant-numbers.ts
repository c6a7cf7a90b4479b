import type { Context } from '../../platform/context';
import { onlyRow, rows, sql } from '../../platform/database/sql';

/** How many numbers to try at a time, beyond those wanted, in case the gardener has used them. */
const LOOK_AHEAD = 20;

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
  if (wanted === 0) return [];
  let { next } = await onlyRow<{ next: number }>(
    ctx,
    sql`SELECT next_plant_number AS next FROM collection WHERE id = ${collectionId} FOR NO KEY UPDATE`,
  );

  const numbers: string[] = [];
  for (let ahead = LOOK_AHEAD; numbers.length < wanted; ahead *= 2) {
    const candidates = Array.from({ length: wanted - numbers.length + ahead }, (_, index) => String(next + index));
    const used = await rows<{ number: string }>(
      ctx,
      sql`SELECT number FROM plant WHERE collection_id = ${collectionId} AND number = ANY(${candidates})`,
    );
    const taken = new Set(used.map((plant) => plant.number));
    for (const number of candidates) {
      if (numbers.length === wanted) break;
      next += 1;
      if (!taken.has(number) && !reserved.has(number)) numbers.push(number);
    }
  }
  await ctx.db.update('collection', collectionId, { nextPlantNumber: next });
  return numbers;
}
