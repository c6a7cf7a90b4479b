import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import type { EntityManager } from 'typeorm';

export { empty, join, raw, sql, type Sql };

interface HasDatabase {
  db: EntityManager;
}

type Row = Record<string, unknown>;

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Runs a statement and gives its rows with camelCase keys, so `SELECT plant.*` has the shape of the entity. */
export async function rows<T>({ db }: HasDatabase, statement: Sql): Promise<T[]> {
  const answer = await db.query<Row[] | [Row[], number] | undefined>(statement.text, statement.values);
  // TypeORM pairs the rows of an UPDATE or DELETE with their count.
  const records = (Array.isArray(answer?.[0]) ? answer[0] : (answer ?? [])) as Row[];
  const names = Object.keys(records[0] ?? {}).map((column) => [column, camelCase(column)] as const);
  return records.map((record) => {
    const row: Row = {};
    for (const [column, property] of names) row[property] = record[column];
    return row as T;
  });
}

export async function firstRow<T>(ctx: HasDatabase, statement: Sql): Promise<T | undefined> {
  return (await rows<T>(ctx, statement))[0];
}

/** For a statement that always gives a row, such as an aggregate. */
export async function onlyRow<T>(ctx: HasDatabase, statement: Sql): Promise<T> {
  const row = await firstRow<T>(ctx, statement);
  if (row === undefined) throw new Error(`No row from: ${statement.text}`);
  return row;
}

export async function execute(ctx: HasDatabase, statement: Sql): Promise<void> {
  await rows(ctx, statement);
}

/** Counts the rows of `FROM … WHERE …`. */
export async function count(ctx: HasDatabase, fromWhere: Sql): Promise<number> {
  return (await onlyRow<{ total: number }>(ctx, sql`SELECT count(*)::int AS total ${fromWhere}`)).total;
}

/** Joins conditions with AND, leaving out those that do not apply. */
export function allOf(conditions: ReadonlyArray<Sql | false | '' | null | undefined>): Sql {
  const present = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return present.length > 0 ? join(present, ' AND ') : sql`TRUE`;
}
