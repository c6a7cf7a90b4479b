// Reads many tables as of one moment, while the server goes on working.
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Context } from '../context';
import { isNearlyFull } from '../data-folder';
import { giveWay } from '../give-way';
import { linesInBatches } from './batches';
import { execute, onlyRow, prepared, raw, rows, sql, type Sql } from './sql';

export interface Reading {
  statement: Sql;
  /** Is given its rows, each as a JSON object. */
  save: (batches: AsyncIterable<string[]>) => Promise<void>;
}

/** Runs at the same moment as the readings that it gives. */
type Choose = (db: EntityManager) => Promise<Reading[]>;

function inOneTransaction(pool: EntityManager, choose: Choose): Promise<void> {
  return pool.transaction('REPEATABLE READ', async (db) => {
    await execute({ db }, sql`SET LOCAL TimeZone = 'UTC'`);
    for (const { statement, save } of await choose(db)) {
      await save(linesInBatches(db, sql`SELECT to_jsonb(t)::text AS line FROM (${statement}) AS t`));
    }
  });
}

/** A few milliseconds' worth. It is temporary since the backup before an upgrade cannot count on any migration. */
const NEXT_LINES = sql`
  CREATE OR REPLACE FUNCTION pg_temp.next_lines(held refcursor) RETURNS SETOF text LANGUAGE plpgsql SET TimeZone = 'UTC' AS $$
    DECLARE
      it record;
      line text;
      bytes integer := 0;
    BEGIN
      WHILE bytes < 24000 LOOP
        FETCH held INTO it;
        EXIT WHEN NOT FOUND;
        line := to_jsonb(it);
        bytes := bytes + octet_length(line);
        RETURN NEXT line;
      END LOOP;
    END
  $$`;

async function* heldLines(db: EntityManager, cursor: string): AsyncGenerator<string[]> {
  for (;;) {
    await giveWay();
    const batch = await rows<{ line: string }>({ db }, prepared(sql`SELECT pg_temp.next_lines(${cursor}) AS line`));
    if (batch.length === 0) return;
    yield batch.map(({ line }) => line);
  }
}

/**
 * A transaction would keep the only connection from everyone else. A held cursor copies its rows aside at the commit,
 * which is quick, and the slow work of writing them as JSON is left for afterwards.
 */
async function throughHeldCursors(pool: EntityManager, choose: Choose): Promise<void> {
  const held = await pool.transaction(async (db) => {
    await execute({ db }, NEXT_LINES);
    // So that the copies go to disk: WebAssembly never gives memory back.
    await execute({ db }, sql`SET LOCAL work_mem = '256kB'`);
    const readings = (await choose(db)).map((each) => ({ ...each, cursor: `held_${randomBytes(8).toString('hex')}` }));
    for (const { cursor, statement } of readings) {
      await execute({ db }, sql`DECLARE ${raw(cursor)} NO SCROLL CURSOR WITH HOLD FOR ${statement}`);
    }
    return readings;
  });
  try {
    for (const { cursor, save } of held) await save(heldLines(pool, cursor));
  } finally {
    for (const { cursor } of held) await execute({ db: pool }, sql`CLOSE ${raw(cursor)}`);
  }
}

/** A disk that fills while cursors are copied leaves PGlite refusing every statement. Stored text may unpack to more. */
async function hasRoomForCopies({ config, db }: Pick<Context, 'config' | 'db'>): Promise<boolean> {
  const measuring = sql`SELECT pg_database_size(current_database())::float8 AS bytes`;
  return !isNearlyFull(config.dataDir, 2 * (await onlyRow<{ bytes: number }>({ db }, measuring)).bytes);
}

export async function readAtOneMoment(ctx: Pick<Context, 'config' | 'db'>, choose: Choose): Promise<void> {
  const holdsCursors = !ctx.config.databaseUrl && (await hasRoomForCopies(ctx));
  await (holdsCursors ? throughHeldCursors : inOneTransaction)(ctx.db, choose);
}
