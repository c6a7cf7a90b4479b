// Reads entities with plain SQL. TypeORM's own finders cost several times the CPU, which busy paths cannot spare.
import type { EntityMetadata } from 'typeorm';
import type { Context } from '../context';
import { raw, rows, sql, type Sql } from './sql';

export type EntityOf<T> = new () => T;

/** An entity's columns, and each eager relation as JSON, which has no dates: none of them holds one. */
function selectListOf({ tableName, columns, eagerRelations }: EntityMetadata): string {
  const own = columns
    .filter((column) => column.isSelect)
    .map((column) => `"${tableName}"."${column.databaseName}" AS "${column.propertyName}"`);
  const related = eagerRelations.map(({ inverseEntityMetadata: other, joinColumns: [key], propertyName }) => {
    const link = `"${other.tableName}".id = "${tableName}"."${key?.databaseName}"`;
    const record = `SELECT ${selectListOf(other)} FROM "${other.tableName}" WHERE ${link}`;
    return `(SELECT to_json(related) FROM (${record}) AS related) AS "${propertyName}"`;
  });
  return [...own, ...related].join(', ');
}

export const tableOf = (ctx: Context, entity: EntityOf<object>): Sql =>
  raw(`"${ctx.db.dataSource.getMetadata(entity).tableName}"`);

const selects = new Map<EntityOf<object>, Sql>();

/** `SELECT … FROM` the entity's table. Columns are named, so a prepared statement outlives a migration that adds one. */
export function selectFrom(ctx: Context, entity: EntityOf<object>): Sql {
  const select =
    selects.get(entity) ??
    sql`SELECT ${raw(selectListOf(ctx.db.dataSource.getMetadata(entity)))} FROM ${tableOf(ctx, entity)}`;
  selects.set(entity, select);
  return select;
}

/** Runs a statement that begins with `selectFrom`. */
export function records<T extends object>(ctx: Context, entity: EntityOf<T>, statement: Sql): Promise<T[]> {
  return rows(ctx, statement, () => new entity());
}
