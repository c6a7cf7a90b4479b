import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { Context } from '../context';
import { batchesOfLines } from '../lines';
import { empty, execute, prepared, raw, sql, type Sql } from './sql';

interface Batch {
  table: Sql;
  columns: string[];
  /** The records as a table of the entity's own row type. */
  source: Sql;
}

/** A record as `jsonb_populate_record` reads it. What is undefined is left out. */
export function jsonOf<T extends ObjectLiteral>(ctx: Context, entity: EntityTarget<T>, record?: Partial<T>): string {
  const row: Record<string, unknown> = {};
  for (const column of ctx.db.dataSource.getMetadata(entity).columns) {
    row[column.databaseName] = record?.[column.propertyName];
  }
  return JSON.stringify(row);
}

/**
 * One JSON parameter a batch, where TypeORM would build one for each value. A batch holds a run of records that give the
 * same columns, so a column that a record leaves undefined gets its default in an insert, and stays in an update.
 */
async function* batches<T extends ObjectLiteral>(
  ctx: Context,
  entity: EntityTarget<T>,
  records: ReadonlyArray<Partial<T>>,
): AsyncGenerator<Batch> {
  const metadata = ctx.db.dataSource.getMetadata(entity);
  const table = raw(`"${metadata.tableName}"`);
  const gives = (at: number, { propertyName }: { propertyName: string }): boolean =>
    records[at]?.[propertyName] !== undefined;

  for (let next = 0; next < records.length;) {
    const first = next;
    const given = metadata.columns.filter((column) => gives(first, column));
    const isAlike = (): boolean => metadata.columns.every((column) => gives(next, column) === gives(first, column));
    function* lines(): Generator<string> {
      while (next < records.length && isAlike()) yield jsonOf(ctx, entity, records[next++]);
    }
    for await (const batch of batchesOfLines(lines())) {
      const json = `[${batch.join()}]`;
      yield {
        table,
        columns: given.map((column) => `"${column.databaseName}"`),
        source: sql`jsonb_populate_recordset(NULL::${table}, ${json}::jsonb)`,
      };
    }
  }
}

export async function insertAll<T extends ObjectLiteral>(
  ctx: Context,
  entity: EntityTarget<T>,
  records: ReadonlyArray<Partial<T>>,
  { skipExisting = false } = {},
): Promise<void> {
  const onConflict = skipExisting ? sql`ON CONFLICT DO NOTHING` : empty;
  for await (const { table, columns, source } of batches(ctx, entity, records)) {
    const names = raw(columns.join(', '));
    await execute(ctx, prepared(sql`INSERT INTO ${table} (${names}) SELECT ${names} FROM ${source} ${onConflict}`));
  }
}

export async function updateAll<T extends { id: string }>(
  ctx: Context,
  entity: EntityTarget<T>,
  records: ReadonlyArray<Partial<T> & Pick<T, 'id'>>,
): Promise<void> {
  for await (const { table, columns, source } of batches(ctx, entity, records)) {
    const assignments = columns.filter((column) => column !== '"id"').map((column) => `${column} = changed.${column}`);
    if (assignments.length === 0) continue;
    await execute(
      ctx,
      sql`UPDATE ${table} SET ${raw(assignments.join(', '))} FROM ${source} AS changed WHERE ${table}.id = changed.id`,
    );
  }
}
