// Reads entities with plain SQL. TypeORM's own finders cost several times the CPU, which busy paths cannot spare.
import type { EntityMetadata } from 'typeorm';
import { groupBy } from '../../contract/groups';
import type { Context } from '../context';
import { join, onlyRow, prepared, raw, rows, sql, type Sql } from './sql';

export type EntityOf<T> = new () => T;

export interface Identified {
  id: string;
}

export interface Wanted extends Identified {
  entity: EntityOf<Identified>;
}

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

/** JSON holds an instant as text. */
function fromJson<T extends object>(ctx: Context, entity: EntityOf<T>, stored: object[]): T[] {
  const instants = ctx.db.dataSource.getMetadata(entity).columns.filter((column) => column.type === 'timestamptz');
  return stored.map((fields) => {
    const record = Object.assign(new entity(), fields);
    for (const { propertyName } of instants) {
      const text: unknown = Reflect.get(record, propertyName);
      if (typeof text === 'string') Reflect.set(record, propertyName, new Date(text));
    }
    return record;
  });
}

/** Records of any entities, in the order asked for and in one statement, which costs more than its rows do. */
export async function recordsById(ctx: Context, wanted: readonly Wanted[]): Promise<Array<Identified | undefined>> {
  const byName = groupBy(wanted, ({ entity }) => entity.name);
  // In one order, so that there are few texts to prepare.
  const entities = [...new Set(wanted.map(({ entity }) => entity))].sort((a, b) => (a.name < b.name ? -1 : 1));
  const lists = entities.map((entity) => {
    const ids = [...new Set(byName.get(entity.name)?.map(({ id }) => id))];
    const found = sql`${selectFrom(ctx, entity)} WHERE id = ANY(${ids})`;
    return sql`(SELECT json_agg(found) FROM (${found}) AS found) AS ${raw(`"${entity.name}"`)}`;
  });
  const row = await onlyRow<Record<string, object[] | null>>(ctx, prepared(sql`SELECT ${join(lists)}`));
  const byId = (entity: EntityOf<Identified>): Map<string, Identified> =>
    new Map(fromJson(ctx, entity, row[entity.name] ?? []).map((record) => [record.id, record]));
  const found = new Map(entities.map((entity) => [entity, byId(entity)]));
  return wanted.map(({ entity, id }) => found.get(entity)?.get(id));
}
