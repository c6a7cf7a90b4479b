import type { Context } from '../context';
import { idsOf, rowsInBatches } from '../database/batches';
import { tableOf } from '../database/records';
import { allOf, empty, raw, rows, type Sql, sql } from '../database/sql';
import { batchesOf, sole } from '../lists';
import type { ArchivePart } from './part';

/** Every column of a row, and the fields that its part adds. */
export type WholeRow = Record<string, unknown>;

/** The rows of a part that meet a condition, a few megabytes at a time and outside the request's budget. */
export async function* readRows(ctx: Context, part: ArchivePart, where: Sql): AsyncGenerator<WholeRow[]> {
  const { db } = ctx;
  const table = tableOf(ctx, part.entity);
  const primary = sole(db.dataSource.getMetadata(part.entity).primaryColumns);
  const [key, keyType] = [raw(primary.databaseName), raw(db.dataSource.driver.normalizeType(primary))];
  const select = sql`SELECT *${part.select ? sql`, ${part.select}` : empty} FROM ${table}`;
  const chosen = sql`WHERE ${allOf([where, part.only])} ORDER BY ${part.orderBy ?? key}`;

  if (part.isTree) {
    yield* batchesOf(await rows<WholeRow>({ db }, sql`${select} ${chosen}`), 1000);
    return;
  }
  const ids = await idsOf(db, sql`SELECT ${key} FROM ${table} ${chosen}`);
  yield* rowsInBatches<WholeRow>(db, ids, sql`${select} WHERE ${allOf([sql`${key} = wanted::${keyType}`, part.only])}`);
}
