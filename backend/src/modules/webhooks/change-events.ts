// Makes events of the record of changes.
import type { Context } from '../../platform/context';
import { empty, firstRow, raw, rows, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { giveWay } from '../../platform/give-way';
import type { Change, ChangeAction } from '../changes/change.entity';
import { lastKnown } from '../changes/records';
import { ITEMS_A_CALL, queueEvent, wants } from './events';
import { Webhook, type WebhookAction } from './webhook.entity';

/** What an event says of each record. Notes stay out. */
const SUBJECTS = [
  { name: 'plant', table: 'plant', columns: ['number', 'display_name', 'status', 'location_id'] },
  { name: 'journal', table: 'journal_entry', columns: ['plant_id', 'kind', 'date', 'measured', 'amount', 'unit'] },
  { name: 'photo', table: 'photo', columns: ['plant_id', 'location_id', 'taken_on'] },
] as const;

const VERBS = [
  ['INSERT', 'created'],
  ['UPDATE', 'updated'],
  ['DELETE', 'deleted'],
] as const;

type Subject = (typeof SUBJECTS)[number];

/** Each record once. One that the action made or deleted was not also changed. */
async function idsTouched(
  ctx: Context,
  action: ChangeAction,
  { table }: Subject,
  kind: Change['kind'],
): Promise<string[]> {
  const found = await rows<{ recordId: string }>(
    ctx,
    sql`SELECT record_id FROM change WHERE collection_id = ${action.collectionId} AND action_id = ${action.id}
          AND table_name = ${table} GROUP BY record_id
        HAVING ${kind === 'UPDATE' ? sql`bool_and` : sql`bool_or`}(kind = ${kind}) ORDER BY min(position)`,
  );
  return found.map(({ recordId }) => recordId);
}

function itemsOf(ctx: Context, { table, columns }: Subject, ids: string[]): Promise<object[]> {
  const values = raw(columns.map((column) => `record->'${column}' AS ${column}`).join(', '));
  const plantName =
    table === 'plant'
      ? empty
      : sql`, (SELECT display_name FROM plant WHERE id = (record->>'plant_id')::uuid) AS plant_name`;
  return rows(
    ctx,
    sql`SELECT wanted AS id, ${values} ${plantName} FROM unnest(${ids}::text[]) AS wanted, LATERAL (${lastKnown(ctx, table)}) AS known`,
  );
}

async function queueAction(ctx: Context, webhook: Webhook, action: ChangeAction): Promise<void> {
  for (const subject of SUBJECTS) {
    for (const [kind, verb] of VERBS) {
      const type = `${subject.name}.${verb}` as const;
      if (!action.counts[`${kind} ${subject.table}`] || !wants(webhook, type)) continue;
      const ids = await idsTouched(ctx, action, subject, kind);
      for (let from = 0; from < ids.length; from += ITEMS_A_CALL) {
        const items = await itemsOf(ctx, subject, ids.slice(from, from + ITEMS_A_CALL));
        await queueEvent(ctx, webhook, { type, at: action.at, actor: action.actorName, items });
      }
    }
  }
}

const ACTIONS_A_ROUND = 500;

/** Takes each note and queues its events in one transaction, so a crash neither loses nor repeats any. */
export async function queueChanges(outer: Context): Promise<void> {
  const noted = await rows<ChangeAction & WebhookAction>(
    outer,
    sql`SELECT action.*, webhook_id FROM webhook_action JOIN webhook ON webhook.id = webhook_id
        JOIN change_action AS action ON action.collection_id = webhook.collection_id AND action.id = action_id
        ORDER BY action.position LIMIT ${ACTIONS_A_ROUND}`,
  );
  for (const action of noted) {
    if (outer.background.isStopping) return;
    await inTransaction(outer, async (ctx) => {
      const webhook = await ctx.db.findOne(Webhook, {
        where: { id: action.webhookId },
        lock: { mode: 'for_key_share' },
      });
      const taking = sql`DELETE FROM webhook_action WHERE webhook_id = ${action.webhookId} AND action_id = ${action.id} RETURNING 1`;
      if (webhook && (await firstRow(ctx, taking))) await queueAction(ctx, webhook, action);
    });
    await giveWay();
  }
}
