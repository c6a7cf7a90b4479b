// The tables and the foreign keys between them, for work that must cover every table that a module may add.
import type { EntityMetadata } from 'typeorm';
import type { Context } from '../context';
import { sole } from '../lists';
import { raw, sql, type Sql } from './sql';

export type Table = EntityMetadata;

/** A foreign key to another row's `id`. */
export interface Reference {
  from: Table;
  column: string;
  to: Table;
  /** The row is deleted with its target. Otherwise it merely points there. */
  isOwner: boolean;
}

export const tableNamed = (ctx: Context, name: string): Table => ctx.db.dataSource.getMetadata(name);

export const quotedName = ({ tableName }: Table): Sql => raw(`"${tableName}"`);

/** A table's foreign keys, but for the one to its collection. */
export function referencesFrom(from: Table): Reference[] {
  return from.foreignKeys.flatMap(({ columnNames, referencedEntityMetadata: to, onDelete }) =>
    columnNames
      .filter((column) => column !== 'collection_id')
      .map((column) => ({ from, column, to, isOwner: onDelete === 'CASCADE' })),
  );
}

export const referencesTo = (ctx: Context, table: Table): Reference[] =>
  ctx.db.dataSource.entityMetadatas.flatMap(referencesFrom).filter(({ to }) => to === table);

/** Each table after those among them that it points to. */
export function targetsFirst(tables: readonly Table[]): Table[] {
  const ordered = new Set<Table>();
  const seen = new Set<Table>();
  function visit(table: Table): void {
    if (seen.has(table) || !tables.includes(table)) return;
    seen.add(table);
    for (const { to } of referencesFrom(table)) visit(to);
    ordered.add(table);
  }
  tables.forEach(visit);
  return [...ordered];
}

/** The primary key of the row `it`, as text. */
export const keyText = ({ primaryColumns }: Table): Sql =>
  raw(`concat_ws(' ', ${primaryColumns.map(({ databaseName }) => `it."${databaseName}"`).join(', ')})`);

/** Holds for the row `it` whose key, which must be one column, is this text. */
export function hasKey(table: Table, text: Sql): Sql {
  const key = sole(table.primaryColumns);
  return sql`it.${raw(key.databaseName)} = (${text})::${raw(table.dataSource.driver.normalizeType(key))}`;
}
