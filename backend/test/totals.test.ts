import { rememberedRows, WATCHED_COLUMNS } from '../src/modules/totals/remembered-rows';
import { sql } from '../src/platform/database/sql';
import { logCare } from './support/care';
import { useServer } from './support/server';

const server = useServer();

const watched = Object.entries(WATCHED_COLUMNS).flatMap(([revision, columns]) =>
  columns.map((column) => [revision, column]),
);

test.each(watched)('the revision "%s" moves with the column %s', async (revision, column) => {
  const gardener = await server.gardener();
  const [source, variety] = [await gardener.addSource(), await gardener.findVariety('tomato')];
  const plant = await gardener.addPlant({
    sourceId: source.id,
    plantVarietyId: variety.id,
    notes: 'Tall',
    plantedDate: '2020-05-01',
  });
  await logCare(gardener, [plant], { kind: 'HARVEST', amount: 1, unit: 'KG' });
  const { db } = server.ctx;
  const read = () => db.query("SELECT sum(count) FROM tally WHERE facet = 'revision' AND label = $1", [revision]);

  const before = await read();
  const other = { created_at: "'2000-01-01'", planted_about: "'2000'" }[column!] ?? 'NULL';
  await db.query(`UPDATE plant SET ${column} = ${other}, version = version + 1 WHERE id = $1`, [plant.id]);
  expect(await read()).not.toEqual(before);
});

test('a remembered statement cannot read a column that would not renew it', async () => {
  const statement = sql`SELECT sum(quantity) FROM plant`;
  const collectionId = crypto.randomUUID();
  await expect(rememberedRows(server.ctx, collectionId, ['plants'], statement)).rejects.toThrow(
    '"quantity" does not exist',
  );
  await expect(rememberedRows(server.ctx, collectionId, ['plants', 'edits'], statement)).resolves.toHaveLength(1);
});
