// Accession numbers such as 2026.0012, and 2026.0012/1 for the plants raised from it.
import { splitPattern } from '../../contract/number-pattern';
import { type Context, todayOf } from '../../platform/context';
import { onlyRow, sql } from '../../platform/database/sql';

const literally = (text: string): string =>
  text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => (sign < '\x7f' ? `\\${sign}` : sign));

/** Those in the bin count too, since they come back with their numbers. */
async function highest(ctx: Context, collectionId: string, expression: string): Promise<number> {
  const { top } = await onlyRow<{ top: number }>(
    ctx,
    sql`SELECT coalesce(max(substring(number FROM ${expression})::int), 0) AS top FROM (
          (SELECT number::text COLLATE "C" FROM plant WHERE collection_id = ${collectionId} AND number ~ ${expression}
            ORDER BY plant.number DESC LIMIT 1)
          UNION ALL SELECT record->>'number' FROM bin_item AS item
            JOIN bin_row ON bin_row.table_name = 'plant' AND record_id = item.id::text WHERE collection_id = ${collectionId}
        ) AS used (number)`,
  );
  return top;
}

async function following(
  ctx: Context,
  collectionId: string,
  { before, digits, after }: ReturnType<typeof splitPattern>,
  wanted: number,
  reserved?: ReadonlySet<string>,
): Promise<string[]> {
  let last = await highest(ctx, collectionId, `^${literally(before)}([0-9]{1,9})${literally(after)}(?:/[0-9]+)?$`);
  const numbers: string[] = [];
  while (numbers.length < wanted) {
    const number = before + String(++last).padStart(digits, '0') + after;
    if (!reserved?.has(number)) numbers.push(number);
  }
  return numbers;
}

export const nextByPattern = (
  ctx: Context,
  collectionId: string,
  pattern: string,
  wanted: number,
  reserved?: ReadonlySet<string>,
): Promise<string[]> => following(ctx, collectionId, splitPattern(pattern, todayOf(ctx)), wanted, reserved);

/** Room for `/` and a count within the limit of a number. */
const LONGEST_ACCESSION = 40;

/** Numbers for plants raised from this one, or none if the collection has no pattern. Locks the collection's row. */
export async function numbersUnder(
  ctx: Context,
  { collectionId, number }: { collectionId: string; number: string },
  wanted: number,
): Promise<string[]> {
  const { pattern } = await onlyRow<{ pattern: string | null }>(
    ctx,
    sql`SELECT number_pattern AS pattern FROM collection WHERE id = ${collectionId} FOR NO KEY UPDATE`,
  );
  const accession = number.replace(/\/\d+$/, '');
  if (!pattern || accession.length > LONGEST_ACCESSION) return [];
  return following(ctx, collectionId, { before: `${accession}/`, digits: 1, after: '' }, wanted);
}
