import pg, { type CustomTypesConfig, type PoolClient, type QueryArrayResult } from 'pg';
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import { type EntityManager, QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';
import { type Budget, overBudget } from '../budget';
import { propertyOf } from '../errors';

export { empty, join, raw, sql, type Sql };

interface HasDatabase {
  db: EntityManager;
  budget?: Budget | null;
}

const toPrepare = new WeakSet<Sql>();
const preparedNames = new Map<string, string>();
let namesGiven = 0;

/**
 * Has each connection plan the statement once. Only for a text out of a fixed few, whose best plan does not depend on
 * its values: a look-up by key, but never a list, where one collection has ten plants and the next 100,000.
 */
export function prepared(statement: Sql): Sql {
  toPrepare.add(statement);
  return statement;
}

export const isPrepared = (statement: Sql): boolean => toPrepare.has(statement);

function preparedName(text: string): string {
  const name = preparedNames.get(text) ?? `statement ${namesGiven++}`;
  preparedNames.set(text, name);
  return name;
}

/**
 * Charges each cell as it arrives, and keeps none once the budget is spent. It is an empty list too, since node-postgres
 * also passes a query's `types` on as those of its parameters.
 */
function chargingReaders(budget: Budget): CustomTypesConfig {
  return Object.assign([], {
    getTypeParser(type: Parameters<typeof pg.types.getTypeParser>[0]) {
      const read = pg.types.getTypeParser(type) as (text: string) => unknown;
      return (text: string): unknown => (budget.spend('read', text.length) ? read(text) : null);
    },
  });
}

const WRITES = ['INSERT', 'UPDATE', 'DELETE'];

/** On TypeORM's connection, but past its `query`, which cannot name a statement. */
async function run({ db, budget }: HasDatabase, statement: Sql): Promise<QueryArrayResult> {
  const { text, values } = statement;
  const runner = db.queryRunner ?? db.dataSource.createQueryRunner();
  if (runner.isReleased) throw new QueryRunnerAlreadyReleasedError();
  try {
    const connection = (await runner.connect()) as PoolClient;
    const name = isPrepared(statement) ? preparedName(text) : undefined;
    const types = budget ? chargingReaders(budget) : undefined;
    if (!budget?.isOver('read')) {
      const answer = await connection.query({ name, text, values, types, rowMode: 'array' });
      if (WRITES.includes(answer.command)) budget?.spend('written', answer.rowCount ?? 0);
      if (!budget?.isOver('read')) return answer;
    }
  } catch (error) {
    // A restore makes the collation anew, and PostgreSQL then refuses each prepared statement that returns a name.
    const isStale = isPrepared(statement) && propertyOf(error, 'routine') === 'RevalidateCachedQuery';
    if (isStale) preparedNames.clear();
    if (isStale && !db.queryRunner) {
      await runner.release();
      return await run({ db, budget }, statement);
    }
    throw error instanceof Error ? new QueryFailedError(text, values, error) : error;
  } finally {
    if (!db.queryRunner) await runner.release();
  }
  throw overBudget('read');
}

/** Runs a statement and gives each row as a list. */
export async function cellsOf(ctx: HasDatabase, statement: Sql): Promise<unknown[][]> {
  return (await run(ctx, statement)).rows as unknown[][];
}

const camelCase = (name: string): string =>
  name.includes('_') ? name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) : name;

/** Runs a statement and gives its rows with camelCase keys, so `SELECT plant.*` has the shape of the entity. */
export async function rows<T>(ctx: HasDatabase, statement: Sql): Promise<T[]> {
  const answer = await run(ctx, statement);
  const properties = answer.fields.map((field) => camelCase(field.name));
  return answer.rows.map((cells) => {
    const row: Record<string, unknown> = {};
    properties.forEach((property, index) => (row[property] = cells[index] as unknown));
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
  await run(ctx, statement);
}

/** Counts the rows of `FROM … WHERE …`. */
export async function count(ctx: HasDatabase, fromWhere: Sql): Promise<number> {
  return (await onlyRow<{ total: number }>(ctx, sql`SELECT count(*)::int AS total ${fromWhere}`)).total;
}

/** Keeps the planner from using an index for the condition, where reading through the other conditions' rows is quicker. */
export const withoutIndex = (condition: Sql): Sql => sql`(${condition}) IS TRUE`;

/** Anything but SQL stands for a condition that does not apply. */
export type Condition = Sql | false | '' | null | undefined;

/** Joins conditions with AND, leaving out those that do not apply. */
export function allOf(conditions: readonly Condition[]): Sql {
  const present = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return present.length > 0 ? join(present, ' AND ') : sql`TRUE`;
}
