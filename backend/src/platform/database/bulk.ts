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

/** One JSON parameter a batch, where TypeORM would build one for each value. The first record decides the columns. */
async function* batches<T extends ObjectLiteral>(
  ctx: Context,
  entity: EntityTarget<T>,
  records: ReadonlyArray<Partial<T>>,
): AsyncGenerator<Batch> {
  const metadata = ctx.db.dataSource.getMetadata(entity);
  const table = raw(`"${metadata.tableName}"`);
  const given = metadata.columns.filter((column) => records[0]?.[column.propertyName] !== undefined);
  function* lines(): Generator<string> {
    for (const record of records) {
      yield JSON.stringify(
        Object.fromEntries(given.map((column) => [column.databaseName, record[column.propertyName]])),
      );
    }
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
    await execute(
      ctx,
      sql`UPDATE ${table} SET ${raw(assignments.join(', '))} FROM ${source} AS changed WHERE ${table}.id = changed.id`,
    );
  }
}
