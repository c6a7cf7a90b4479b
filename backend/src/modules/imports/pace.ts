// Beside a PostgreSQL server, an import takes small steps so that other requests get their turn. The embedded database
// has one connection, and they all wait for the import's transaction, so there it does best to hurry.
import type { Context } from '../../platform/context';
import { checkingKeysAfterwards, sortingInLater, withoutIndexes } from '../../platform/database/loading';
import { count, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { takeRightOfWay } from '../../platform/give-way';

/** The smaller number take a millisecond or two to make ready for the database. */
export const plantsAtOnce = ({ config }: Context): number => (config.databaseUrl ? 100 : 1000);

/** Each costs several times what a plant does. */
export const taxaAtOnce = (ctx: Context): number => plantsAtOnce(ctx) / 4;

export function holdingDatabase<C extends Context, T>(ctx: C, work: (tx: C) => Promise<T>): Promise<T> {
  return inTransaction(ctx, ctx.config.databaseUrl ? work : (tx): Promise<T> => takeRightOfWay(() => work(tx)));
}

const FILLED_TABLES = ['plant', 'qr_code', 'field_value', 'imported_plant'];
const TEXT_INDEX = 'plant_by_text';

/** Checking one row's keys costs about as much as checking this many with the rest of their table. */
const ROWS_A_CHECK = 10;
/** And putting one row into an index as much as building it from this many. */
const ROWS_AN_ENTRY = 3;

/**
 * Leaves keys and indexes until after `add`, where there are enough new plants for that to be quicker. So `add` must
 * look for a plant by nothing but its id.
 */
export async function addingInBulk(ctx: Context, added: number, add: () => Promise<void>): Promise<void> {
  if (ctx.config.databaseUrl || added < plantsAtOnce(ctx)) return add();
  const total = added + (await count(ctx, sql`FROM plant`));
  const indexing = (): Promise<void> =>
    added * ROWS_AN_ENTRY < total ? add() : withoutIndexes(ctx, ['plant'], add, [TEXT_INDEX]);
  await sortingInLater(ctx, TEXT_INDEX, () =>
    added * ROWS_A_CHECK < total ? indexing() : checkingKeysAfterwards(ctx, FILLED_TABLES, indexing),
  );
}
