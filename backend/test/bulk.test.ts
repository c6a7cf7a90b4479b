import { useServer } from './support/server';
import { randomUUID } from 'node:crypto';
import { Collection } from '../src/modules/collections/collection.entity';
import { insertAll, updateAll } from '../src/platform/database/bulk';

const server = useServer();

test('a bulk write stores the columns that each record gives, whichever record comes first', async () => {
  const { ctx } = server;
  const [a, b, c] = [randomUUID(), randomUUID(), randomUUID()];
  const stored = async () => {
    const found = await Promise.all([a, b, c].map((id) => ctx.db.findOneByOrFail(Collection, { id })));
    return found.map(({ name, nextPlantNumber, publicId }) => [name, nextPlantNumber, publicId]);
  };
  const base = { name: 'Old', createdAt: ctx.now() };

  await insertAll(ctx, Collection, [
    { ...base, id: a },
    { ...base, id: b, nextPlantNumber: 7, publicId: 'b' },
    { ...base, id: c, publicId: 'c' },
  ]);
  expect(await stored()).toEqual([
    ['Old', 1, null],
    ['Old', 7, 'b'],
    ['Old', 1, 'c'],
  ]);

  await updateAll(ctx, Collection, [
    { id: a, publicId: 'a' },
    { id: b, name: 'New' },
    { id: c },
    { id: c, publicId: null },
  ]);
  expect(await stored()).toEqual([
    ['Old', 1, 'a'],
    ['New', 7, 'b'],
    ['Old', 1, null],
  ]);
});
