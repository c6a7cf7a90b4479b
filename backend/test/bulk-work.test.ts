import { useServer } from './support/server';
import { checkingKeysAfterwards } from '../src/platform/database/loading';
import { readAtOneMoment } from '../src/platform/database/one-moment';
import { execute, sql } from '../src/platform/database/sql';
import { inTransaction } from '../src/platform/database/transaction';
import { importFile } from './support/transfer';

const server = useServer();

const SAFEGUARDS = `
  SELECT indexdef AS line FROM pg_indexes WHERE schemaname = current_schema()
  UNION ALL SELECT concat_ws(' ', tgrelid::regclass, tgname, tgenabled) FROM pg_trigger
  UNION ALL SELECT conname FROM pg_constraint WHERE contype = 'f' ORDER BY 1`;

test('a large import leaves every index, trigger and key as it was, whether it fails or not', async () => {
  const { db } = server.ctx;
  const gardener = await server.gardener();
  const file = ['Name,Soil', ...Array.from({ length: 1001 }, (_, at) => `Fern ${at}x,loam`)].join('\n');
  const search = async () => (await gardener.graphql('{ plants(filter: { search: "1000x" }) { total } }')).plants;

  await db.query(`ALTER TABLE plant ADD CONSTRAINT not_the_last CHECK (display_name <> 'Fern 1000x')`);
  const before = await db.query(SAFEGUARDS);
  await expect(importFile(gardener, file)).rejects.toThrow();
  expect(await db.query(SAFEGUARDS)).toEqual(before);
  expect(await db.query('SELECT id FROM plant')).toEqual([]);

  await db.query('ALTER TABLE plant DROP CONSTRAINT not_the_last');
  expect(await importFile(gardener, file)).toMatchObject({ created: 1001 });
  expect(await db.query(SAFEGUARDS)).toEqual(before);
  expect(await search()).toEqual({ total: 1 });
});

test('a key that is checked afterwards still refuses a row that points to nothing', async () => {
  const dangling = sql`INSERT INTO qr_code (id, plant_id, created_at) VALUES ('LOOSE', gen_random_uuid(), now())`;
  let wasInserted = false;
  const work = inTransaction(server.ctx, (tx) =>
    checkingKeysAfterwards(tx, ['qr_code'], () => execute(tx, dangling).then(() => void (wasInserted = true))),
  );
  await expect(work).rejects.toThrow('violates foreign key');
  expect(wasInserted).toBe(true);
});

test('a write goes through while tables are read as of one moment, and is in none of them', async () => {
  const gardener = await server.gardener();
  const { id } = await gardener.addPlant({ displayName: 'Before' });
  const names: string[] = [];
  const reading = {
    statement: sql`SELECT display_name FROM plant WHERE id = ${id}`,
    async save(batches: AsyncIterable<string[]>) {
      await gardener.rest('PUT', `/plants/${id}`, { displayName: 'After' });
      for await (const lines of batches) names.push(...lines);
    },
  };
  await readAtOneMoment(server.ctx, async (db) => {
    await db.query('SELECT 1');
    return [reading, reading];
  });
  expect(names).toEqual(Array(2).fill('{"display_name": "Before"}'));
  expect(await server.ctx.db.query(`SELECT id FROM plant WHERE display_name = 'After'`)).toEqual([{ id }]);
  expect(await server.ctx.db.query('SELECT name FROM pg_cursors WHERE is_holdable')).toEqual([]);
});
