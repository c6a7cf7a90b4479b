// Reads any number of rows of any size, a few megabytes at a time.
import type { EntityManager } from 'typeorm';
import { giveWay } from '../give-way';
import { execute, raw, rows, sql, type Sql } from './sql';

const PLACES = 500;
const BYTES_A_PLACE = 4096;
const places = raw(String(PLACES));

/** Null where a place is taken up by the large row before it. */
type Place<T> = T & { isRow: true | null };

/** PostgreSQL limits rows by their number alone. So a large row is followed by empty ones, in step with its size. */
const padded = (statement: Sql, text: Sql): Sql =>
  sql`SELECT filled.* FROM (${statement} OFFSET 0) AS found
        CROSS JOIN generate_series(0, octet_length(${text}) / ${raw(String(BYTES_A_PLACE))}) AS padding
        LEFT JOIN LATERAL (SELECT TRUE AS is_row, found.* WHERE padding = 0 OFFSET 0) AS filled ON TRUE`;

/** The `line` of each row of a statement, as of one moment. Needs a transaction. */
export async function* linesInBatches(db: EntityManager, statement: Sql): AsyncGenerator<string[]> {
  await execute({ db }, sql`DECLARE lines CURSOR FOR ${padded(statement, sql`found.line`)}`);
  for (;;) {
    const batch = await rows<Place<{ line: string }>>({ db }, sql`FETCH ${places} FROM lines`);
    if (batch.length === 0) break;
    yield batch.filter((place) => place.isRow).map(({ line }) => line);
    await giveWay();
  }
  await execute({ db }, sql`CLOSE lines`);
}

/** The ids that a statement selects, in its order. */
export async function idsOf(db: EntityManager, statement: Sql): Promise<string[]> {
  const [found] = await rows<{ ids: string | null }>(
    { db },
    sql`SELECT array_to_string(ARRAY(${statement}), ' ') AS ids`,
  );
  return found?.ids ? found.ids.split(' ') : [];
}

/** The embedded database runs in this thread, so a batch is sized to take about as long as a short request does. */
const STEP_MS = 5;
const FEWEST = 10;

const sizeAfter = (size: number, tookMs: number): number =>
  Math.min(PLACES, Math.max(FEWEST, Math.round(size * Math.min(2, STEP_MS / tookMs))));

const isEmbedded = (db: EntityManager): boolean => db.dataSource.options.poolSize === 1;

/**
 * The row that `select` finds for each of the ids, which it knows as the text `wanted`. No connection is held between
 * batches, so the embedded database serves others meanwhile, and a row that is deleted by then is left out.
 */
export async function* rowsInBatches<T>(db: EntityManager, ids: readonly string[], select: Sql): AsyncGenerator<T[]> {
  const holdsOthersUp = isEmbedded(db) && !db.queryRunner;
  for (let done = 0, size = holdsOthersUp ? FEWEST : PLACES; done < ids.length;) {
    const start = performance.now();
    const next = ids.slice(done, done + size);
    const found = sql`SELECT nth::int, record.* FROM unnest(${next}::text[]) WITH ORDINALITY AS given (wanted, nth),
      LATERAL (${select} OFFSET 0) AS record`;
    const batch = await rows<Place<T & { nth: number }>>(
      { db },
      sql`${padded(found, sql`found::text`)} LIMIT ${places}`,
    );
    const records = batch.filter((place) => place.isRow);
    done += batch.length < PLACES ? next.length : (records.at(-1)?.nth ?? next.length);
    if (holdsOthersUp) size = sizeAfter(size, performance.now() - start);
    yield records;
    await giveWay();
  }
}
