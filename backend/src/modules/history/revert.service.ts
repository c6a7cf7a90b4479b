import { RECORD_KINDS, type RecordTable } from '../../contract/history';
import { PAGE_SIZE } from '../../contract/limits';
import { msg } from '../../contract/message';
import { whereId } from '../../platform/access';
import type { AccountContext, CollectionContext } from '../../platform/context';
import { allOf, rows, sql } from '../../platform/database/sql';
import { rehearse, takeTurn } from '../../platform/database/transaction';
import { noticeOf } from '../../platform/notice';
import { operation } from '../../platform/operation';
import type { Change } from '../changes/change.entity';
import { nameOf, summaryOf } from '../changes/records';
import { itemsDeletedBy, restoreItems } from '../restoring/restore.service';
import { fieldsOfColumn } from './changed-fields';
import type { Leave } from './edit-savers';
import { findAction, IS_SHOWN } from './history.service';
import type { LeftAlone, Reversion } from './history.types';
import { revertAdditions } from './revert-additions';
import { revertEdits } from './revert-edits';

const FAILED = msg('Failed to revert it');

type Left = Parameters<Leave>;

async function describe(ctx: CollectionContext, [change, reason, columns = {}]: Left): Promise<LeftAlone> {
  const { tableName, recordId, plantId } = change;
  const [record, plantName, ...fields] = await Promise.all([
    summaryOf(ctx, tableName, recordId),
    nameOf(ctx, 'plant', plantId),
    ...Object.entries(columns).map(([column, values]) => fieldsOfColumn(ctx, tableName, column, values)),
  ]);
  return { kind: RECORD_KINDS[tableName as RecordTable], record, plantName, reason, fields: fields.flat() };
}

/** Reports the deleted records that are not back. */
async function leaveLost(ctx: CollectionContext, deletes: Change[], leave: Leave): Promise<void> {
  const summaries = await Promise.all(deletes.map(({ tableName, recordId }) => summaryOf(ctx, tableName, recordId)));
  const lost = deletes.filter((_change, index) => !summaries[index]?.exists);
  const ids = lost.map(({ recordId }) => recordId);
  const binned = await rows<{ id: string }>(
    ctx,
    sql`SELECT record_id AS id FROM bin_row WHERE (table_name, record_id) IN (
          SELECT * FROM unnest(${lost.map(({ tableName }) => tableName)}::text[], ${ids}::text[]))`,
  );
  const deletedAgain = new Set(binned.map(({ id }) => id));
  for (const change of lost) leave(change, deletedAgain.has(change.recordId) ? 'DELETED_SINCE' : 'ERASED');
}

async function revert(given: AccountContext, id: string, plantId: string | null | undefined): Promise<Reversion> {
  const action = await findAction(given, id, 'EDITOR');
  // It is no more work than the action was.
  const ctx = { ...given, collectionId: action.collectionId, budget: null };
  await takeTurn(ctx, `reverts ${ctx.collectionId}`);
  const where = allOf([
    sql`collection_id = ${ctx.collectionId} AND action_id = ${action.id}`,
    whereId(plantId, (wanted) => sql`plant_id = ${wanted}`),
    IS_SHOWN,
  ]);
  const changes = await rows<Change>(
    ctx,
    sql`SELECT action_id, position, table_name, record_id, plant_id, kind, after, CASE kind WHEN 'UPDATE' THEN before END AS before
        FROM change WHERE ${where} ORDER BY position`,
  );
  const ofKind = (wanted: Change['kind']): Change[] => changes.filter(({ kind }) => kind === wanted);
  const [inserts, deletes] = [ofKind('INSERT'), ofKind('DELETE')];
  const added = new Set(inserts.map(({ recordId }) => recordId));
  const left: Left[] = [];
  const leave: Leave = (...what) => left.push(what);

  const deleted = deletes.map(({ recordId }) => recordId);
  const restored = await restoreItems(ctx, await itemsDeletedBy(ctx, action.id, deleted));
  await leaveLost(ctx, deletes, leave);
  const edits = ofKind('UPDATE').filter(({ recordId }) => !added.has(recordId));
  const changedBack = await revertEdits(ctx, edits, leave);
  const binned = await revertAdditions(ctx, inserts, leave);
  return {
    changedBack,
    restored: restored.length,
    binned,
    leftAloneCount: left.length,
    leftAlone: await Promise.all(left.slice(0, PAGE_SIZE.max).map((each) => describe(ctx, each))),
    notices: restored
      .flatMap(({ notes = [] }) => notes)
      .slice(0, PAGE_SIZE.max)
      .map(noticeOf),
  };
}

/** With `plantId`, only what the action did to that plant. */
export const revertAction = operation({ access: 'account', writes: true, failure: FAILED }, revert);

/** It does the revert and rolls it back, so that the two cannot differ. */
export const previewRevert = operation(
  { access: 'account', failure: FAILED },
  (ctx, id: string, plantId: string | null | undefined): Promise<Reversion> =>
    rehearse(ctx, (tx) => revert(tx, id, plantId)),
);
