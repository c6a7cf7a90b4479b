// The races here can be lost only on PostgreSQL, where requests do not take turns.
import { useServer } from './support/server';
import { type Gardener, PASSWORD } from './support/client';
import { importFile } from './support/transfer';

const server = useServer();

const overwrite = (gardener: Gardener, heading: string, rows: string[][]) =>
  importFile(gardener, [`Sprigbook ID,Name,${heading}`, ...rows.map((row) => row.join())].join('\n'));
const parentOf = async (gardener: Gardener, id: string) =>
  (await gardener.graphql(`{ plant(id: "${id}") { parent { id } } }`)).plant.parent?.id;

test('Undo closes no ring of parents and links to nothing deleted, and says so', async () => {
  const gardener = await server.gardener();
  const [source, b] = [await gardener.addSource(), await gardener.addPlant({ displayName: 'B' })];
  const a = await gardener.addPlant({ displayName: 'A', parentId: b.id, sourceId: source.id });
  const run = await overwrite(gardener, 'Sprigbook parent ID,Source', [[a.id, 'Renamed', '', '']]);
  await gardener.rest('PUT', `/plants/${b.id}`, { parentId: a.id });
  await gardener.rest('DELETE', `/sources/${source.id}`);

  expect(await gardener.rest('DELETE', `/imports/${run.id}`)).toEqual({
    removed: 0,
    restored: 1,
    problems: [expect.stringContaining('source of Renamed'), expect.stringContaining('earlier parent')],
    problemMessages: Array(2).fill({ id: expect.stringContaining('{name}'), values: { name: 'Renamed' } }),
  });
  expect([await parentOf(gardener, a.id), await parentOf(gardener, b.id)]).toEqual([undefined, a.id]);
  expect((await gardener.rest('GET', `/plants/${a.id}`)).displayName).toBe('A');
});

test('a ring that is already stored hangs nothing', async () => {
  const gardener = await server.gardener();
  const [a, c] = [await gardener.addPlant(), await gardener.addPlant()];
  const b = await gardener.addPlant({ parentId: a.id });
  await gardener.addPlant({ parentId: c.id });
  await server.ctx.db.query('UPDATE plant SET parent_id = $1 WHERE id = $2', [b.id, a.id]);

  const { plant } = await gardener.graphql(`{ plant(id: "${a.id}") { ancestors { id } } }`);
  expect(plant.ancestors).toEqual([{ id: b.id }]);
  await overwrite(gardener, 'Sprigbook parent ID', [[c.id, 'C', a.id]]);
  expect(await parentOf(gardener, c.id)).toBe(a.id);
});

test('edits made during an Undo all stay', async () => {
  const gardener = await server.gardener();
  await importFile(gardener, `Name\n${Array.from({ length: 200 }, (_, n) => `Plant ${n}`).join('\n')}`);
  const ids: string[] = (await gardener.rest('GET', '/plants/my-plants?limit=200')).plants.map(
    ({ id }: { id: string }) => id,
  );
  const run = await overwrite(
    gardener,
    'Quantity',
    ids.map((id) => [id, 'Renamed', '2']),
  );
  await Promise.all([
    gardener.rest('DELETE', `/imports/${run.id}`),
    ...ids.slice(0, 30).map((id) => gardener.rest('PUT', `/plants/${id}`, { notes: 'Edited' })),
  ]);
  expect((await gardener.rest('GET', '/plants/my-plants?search=edited')).total).toBe(30);
});

test('two changes at once to an account or a variety both stay', async () => {
  const admin = await server.admin();
  const { id } = await admin.findVariety('kale');
  for (let round = 0; round < 5; round++) {
    const [name, email] = [`Name${round}`, `gardener${round}@example.org`];
    await Promise.all([
      admin.graphql(`mutation { updateProfile(input: { email: "${email}", currentPassword: "${PASSWORD}" }) { id } }`),
      admin.graphql(`mutation { updateProfile(input: { name: "${name}" }) { id } }`),
      admin.rest('PUT', `/plant-varieties/${id}`, { category: name }),
      admin.rest('PUT', `/plant-varieties/${id}`, { plantType: email }),
    ]);
    expect(
      await admin.graphql(
        `{ users(search: "${name} ${email}") { total } variety(id: "${id}") { category plantType } }`,
      ),
    ).toEqual({ users: { total: 1 }, variety: { category: name, plantType: email } });
  }
});
