// Reads entities with plain SQL. TypeORM's own finders cost several times the CPU, which busy paths cannot spare.
import type { Context } from '../context';
import { type EntityOf, type Reading, readingOf, type Selection, wholeOf } from './selection';
import { cellsOf, isPrepared, prepared, raw, sql, type Sql } from './sql';

export type { EntityOf };

export interface Identified {
  id: string;
}

export const tableOf = (ctx: Context, entity: EntityOf<object>): Sql =>
  raw(`"${ctx.db.dataSource.getMetadata(entity).tableName}"`);

/** By selection, or by entity for the whole of one. */
const readings = new WeakMap<object, Reading>();

function readingFor(ctx: Context, wanted: Selection | EntityOf<object>): Reading {
  const reading =
    readings.get(wanted) ?? readingOf(ctx.db.dataSource, typeof wanted === 'function' ? wholeOf(wanted) : wanted);
  readings.set(wanted, reading);
  return reading;
}

/** `SELECT … FROM` for an entity that has no eager relation, as part of a larger statement. */
export const selectFrom = (ctx: Context, entity: EntityOf<object>): Sql => raw(readingFor(ctx, entity).before);

async function read<T>(ctx: Context, reading: Reading, clause: Sql, prepares: boolean): Promise<T[]> {
  const statement = sql`${raw(reading.before)} ${clause}${raw(reading.after)}`;
  return (await cellsOf(ctx, prepares ? prepared(statement) : statement)).map(reading.recordFrom) as T[];
}

/** `clause` is what follows `FROM` the entity's table: `WHERE …`, and any order, window or lock. It may be `prepared`. */
export function wholeRecords<T extends object>(ctx: Context, entity: EntityOf<T>, clause: Sql): Promise<T[]> {
  return read(ctx, readingFor(ctx, entity), clause, isPrepared(clause));
}

/** Callers can ask for selections without end, and each connection keeps the plan of a prepared one for good. */
const MOST_PREPARED_SELECTIONS = 50;
const preparedSelections = new Set<string>();

function mayPrepare({ before, after }: Reading): boolean {
  const text = before + after;
  if (preparedSelections.size < MOST_PREPARED_SELECTIONS) preparedSelections.add(text);
  return preparedSelections.has(text);
}

/**
 * For the records that an operation answers with and does not itself look into. Under a GraphQL query they hold only
 * the columns that it needs, and the records that it asks of them. For any other caller they are whole.
 */
export function askedRecords<T extends object>(ctx: Context, entity: EntityOf<T>, clause: Sql): Promise<T[]> {
  if (ctx.asked?.entity !== entity) return wholeRecords(ctx, entity, clause);
  const reading = readingFor(ctx, ctx.asked);
  return read(ctx, reading, clause, isPrepared(clause) && mayPrepare(reading));
}
