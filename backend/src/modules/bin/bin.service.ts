import { RECORD_KINDS } from '../../contract/history';
import { keysOf } from '../../contract/keys';
import { msg } from '../../contract/message';
import { isUuid, ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { allOf, onlyRow, sql, type Sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { DAY_MS, later } from '../../platform/durations';
import { giveWay } from '../../platform/give-way';
import { fetchLongPage, type Ordering } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import { BinItem } from './bin.entity';
import { BinArgs, EmptyBinInput } from './bin.inputs';

export const NOT_IN_BIN = msg('It is no longer in the bin');
export const ownedBinItems = ownedRecords(BinItem, NOT_IN_BIN);

const LATEST_FIRST: Ordering = [
  ['deleted_at', 'DESC'],
  ['id', 'DESC'],
];

export const expiryOf = (ctx: Context, item: BinItem): Date => later(item.deletedAt, ctx.config.binDays * DAY_MS);

export const listBin = operation(
  { access: 'VIEWER', input: BinArgs, failure: msg('Failed to load the bin') },
  (ctx, args: BinArgs): Promise<Page<BinItem>> => {
    const table = keysOf(RECORD_KINDS).find((name) => RECORD_KINDS[name] === args.kind);
    const where = allOf([sql`collection_id = ${ctx.collectionId}`, table && sql`table_name = ${table}`]);
    return fetchLongPage(ctx, BinItem, { where, ordering: LATEST_FIRST }, args);
  },
);

/** What was deleted from a plant earlier goes with it, since it could never come back. */
async function erase(ctx: Context, chosen: Sql): Promise<number> {
  const { erased } = await onlyRow<{ erased: number }>(
    ctx,
    sql`WITH chosen AS (SELECT ARRAY(SELECT id FROM bin_item ${chosen}) AS ids),
        gone AS (DELETE FROM bin_item USING chosen WHERE id = ANY(ids) OR plant_id = ANY(ids) RETURNING id)
        SELECT count(*)::int AS erased FROM gone`,
  );
  await removeDiscardedFiles({ ...ctx, budget: null });
  return erased;
}

export const emptyBin = operation(
  { access: 'OWNER', writes: true, inPerson: true, input: EmptyBinInput, failure: msg('Failed to empty the bin') },
  (ctx, { ids, deletedUntil }: EmptyBinInput): Promise<number> =>
    erase(
      ctx,
      sql`WHERE ${allOf([
        sql`collection_id = ${ctx.collectionId}`,
        ids && sql`id = ANY(${ids.filter(isUuid)})`,
        deletedUntil && sql`deleted_at <= ${deletedUntil}`,
      ])}`,
    ),
);

export async function eraseExpired(ctx: Context): Promise<void> {
  const expired = sql`WHERE deleted_at <= ${later(ctx.now(), -ctx.config.binDays * DAY_MS)} LIMIT 500`;
  while (!ctx.background.isStopping && (await inTransaction(ctx, (tx) => erase(tx, expired))) > 0) await giveWay();
}
