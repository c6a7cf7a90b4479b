// Gives records the values that they had before an action, where nobody has changed those again.
import { isDeepStrictEqual } from 'node:util';
import { Any } from 'typeorm';
import { groupBy } from '../../contract/groups';
import type { RecordTable } from '../../contract/history';
import type { CollectionContext } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { hasKey, quotedName, referencesFrom, type Table, tableNamed } from '../../platform/database/tables';
import type { Change } from '../changes/change.entity';
import { type Edit, type Leave, SAVERS, type Values } from './edit-savers';
import { differing, LIST_COLUMNS } from './list-columns';

interface Outcome {
  value: unknown;
  isChangedSince: boolean;
}

/** What a column should hold now. In a list, each entry is put back or left by itself. */
export function revertedValue(column: string, before: unknown, after: unknown, now: unknown): Outcome {
  if (isDeepStrictEqual(now, after)) return { value: before, isChangedSince: false };
  const list = LIST_COLUMNS[column];
  if (!list) return { value: now, isChangedSince: !isDeepStrictEqual(now, before) };

  const [earlier, later, entries] = [list.read(before), list.read(after), list.read(now)];
  let isChangedSince = false;
  for (const name of differing(earlier, later)) {
    const wanted = earlier.get(name);
    if (entries.get(name) !== later.get(name)) isChangedSince ||= entries.get(name) !== wanted;
    else if (wanted === undefined) entries.delete(name);
    else entries.set(name, wanted);
  }
  return { value: list.write(entries), isChangedSince };
}

async function lockedRows(ctx: CollectionContext, table: Table, ids: string[]): Promise<Map<string, Values>> {
  const found = await rows<{ wanted: string; record: Values }>(
    ctx,
    sql`SELECT wanted, to_jsonb(it) AS record FROM unnest(${ids}::text[]) AS wanted
          JOIN ${quotedName(table)} AS it ON ${hasKey(table, sql`wanted`)} ORDER BY wanted FOR NO KEY UPDATE OF it`,
  );
  return new Map(found.map(({ wanted, record }) => [wanted, record]));
}

/** Takes out of the edits each link whose earlier target has gone. */
async function dropBrokenLinks(ctx: CollectionContext, table: Table, edits: Edit[], leave: Leave): Promise<void> {
  for (const { column, to } of referencesFrom(table)) {
    const relinked = edits.filter(({ values }) => values[column]);
    if (relinked.length === 0) continue;
    const where = { id: Any(relinked.map(({ values }) => values[column])) };
    const targets = await ctx.db.find<{ id: unknown }>(to.tableName, {
      select: { id: true },
      where,
      loadEagerRelations: false,
    });
    const present = new Set(targets.map(({ id }) => id));
    for (const edit of relinked.filter(({ values }) => !present.has(values[column]))) {
      leave(edit.change, 'EARLIER_VALUE_GONE', { [column]: [edit.values[column], edit.now[column]] });
      Reflect.deleteProperty(edit.values, column);
    }
  }
}

function editOf(changes: Change[], now: Values, leave: Leave): Edit[] {
  const [change] = changes;
  if (!change) return [];
  const saver = SAVERS[change.tableName as RecordTable];
  // An action may have changed a row twice.
  const before = Object.assign({}, ...changes.map((each) => each.before).toReversed()) as Values;
  const after = Object.assign({}, ...changes.map((each) => each.after)) as Values;
  const values: Values = {};
  const staying: Record<string, [unknown, unknown]> = {};
  for (const column of Object.keys(after).filter((name) => saver?.only?.includes(name) ?? true)) {
    const { value, isChangedSince } = revertedValue(column, before[column], after[column], now[column]);
    if (isChangedSince) staying[column] = [before[column], value];
    if (!isDeepStrictEqual(value, now[column])) values[column] = value;
  }
  const isChangedSince = Object.keys(staying).length > 0;
  if (isChangedSince) leave(change, 'CHANGED_SINCE', staying);
  return isChangedSince && saver?.isWhole ? [] : [{ change, now, values }];
}

/** Takes an action's updates, and gives the number of records that it changed back. */
export async function revertEdits(ctx: CollectionContext, updates: Change[], leave: Leave): Promise<number> {
  let changedBack = 0;
  for (const [tableName, changes] of groupBy(updates, (change) => change.tableName)) {
    const saver = SAVERS[tableName as RecordTable];
    if (!saver) {
      for (const change of changes) leave(change, 'REFUSED');
      continue;
    }
    const table = tableNamed(ctx, tableName);
    const ofRecord = groupBy(changes, ({ recordId }) => recordId);
    const current = await lockedRows(ctx, table, [...ofRecord.keys()]);
    const edits = [...ofRecord].flatMap(([id, its]) => {
      const now = current.get(id);
      if (!now && its[0]) leave(its[0], 'DELETED_SINCE');
      return now ? editOf(its, now, leave) : [];
    });
    await dropBrokenLinks(ctx, table, edits, leave);
    const due = edits.filter(({ values }) => Object.keys(values).length > 0);
    if (due.length > 0) changedBack += await saver.save(ctx, due, leave);
  }
  return changedBack;
}
