import { useServer } from './support/server';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';

const server = useServer();
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

const PROPAGATE = `mutation ($id: ID!, $input: PropagatePlantInput!) {
  propagatePlant(id: $id, input: $input) {
    id number displayName qrCodeId plantVarietyId sourceId status plantedDate notes photos { total }
  }
}`;
const propagate = async (id: string, input: object) =>
  (await gardener.graphql(PROPAGATE, { id, input })).propagatePlant;
const read = async (id: string, fields: string) =>
  (await gardener.graphql(`{ plant(id: "${id}") { ${fields} } }`)).plant;

test("seedlings keep variety and source, get their own number and code, and none of the packet's history", async () => {
  const kept = { plantVarietyId: (await gardener.findVariety('tomato')).id, sourceId: (await gardener.addSource()).id };
  const packet = await gardener.addPlant({ ...kept, displayName: 'Tomato', status: 'SEED', notes: 'Opened' });
  await uploadPhoto(gardener, packet.id);
  await gardener.graphql(
    `mutation { logCare(input: { plantIds: ["${packet.id}"], kind: NOTE, note: "Damp" }) { id } }`,
  );

  const [first, second] = await propagate(packet.id, { method: 'SOW', count: 2 });
  const fresh = { ...kept, status: 'GROWING', notes: null, photos: { total: 0 } };
  expect(first).toMatchObject({ ...fresh, number: '2', displayName: 'Tomato 1' });
  expect(second).toMatchObject({ ...fresh, number: '3', displayName: 'Tomato 2' });
  expect(new Set([packet.qrCodeId, first.qrCodeId, second.qrCodeId]).size).toBe(3);
  const { journal } = await gardener.graphql(`{ journal(plantId: "${first.id}") { items { kind } } }`);
  expect(journal.items).toEqual([{ kind: 'SOW' }]);
  expect((await propagate(packet.id, { method: 'SOW', count: 1 }))[0].displayName).toBe('Tomato 3');
});

test('the germination rate is over the counted sowings, whatever becomes of the seedlings', async () => {
  const { id } = await gardener.addPlant({ status: 'SEED' });
  await propagate(id, { method: 'SOW', count: 1, quantity: 30 });
  const { germinationRate, sowings } = await read(id, 'germinationRate sowings { id }');
  expect(germinationRate).toBeNull();

  const [seedling] = await propagate(id, { method: 'SOW', count: 2, seedsSown: 10, germinated: 9 });
  await gardener.rest('DELETE', `/plants/${seedling.id}`);
  expect(await read(id, 'germinationRate')).toEqual({ germinationRate: 0.9 });

  const count = (up: number) =>
    `mutation { updateSowing(id: "${sowings[0].id}", input: { germinated: ${up} }) { id } }`;
  expect((await gardener.ask(count(31))).message).toBe('More seeds cannot come up than were sown');
  await gardener.graphql(count(11));
  expect(await read(id, 'germinationRate')).toEqual({ germinationRate: 0.5 });
});

test('splitting empties a tray, and its plants keep its date', async () => {
  const { id } = await gardener.addPlant({ quantity: 6, plantedDate: '2024-03-01', displayName: '🌱'.repeat(255) });
  const [first] = await propagate(id, { method: 'SPLIT', count: 4 });
  expect(first).toMatchObject({ plantedDate: '2024-03-01', displayName: `${'🌱'.repeat(253)} 1` });
  expect(await read(id, 'quantity status')).toEqual({ quantity: 2, status: 'GROWING' });
  await propagate(id, { method: 'SPLIT', count: 2 });
  expect(await read(id, 'quantity status childCount')).toEqual({ quantity: 0, status: 'FINISHED', childCount: 6 });
});

test('a tray gives no more plants than it holds', async () => {
  const { id } = await gardener.addPlant({ quantity: 6 });
  for (const input of [{ count: 30 }, { count: 2, quantity: 15 }]) {
    const refusal = await gardener.ask(PROPAGATE, { id, input: { method: 'SPLIT', ...input } });
    expect(refusal.message).toBe('The tray holds 6, so 30 cannot be taken from it');
  }
  expect(await read(id, 'quantity childCount')).toEqual({ quantity: 6, childCount: 0 });
});

test("a new seedling never repeats a living plant's name", async () => {
  const sow = async (id: string) =>
    (await propagate(id, { method: 'SOW', count: 2 })) as Array<{ id: string; displayName: string }>;
  const packet = await gardener.addPlant({ displayName: 'Pea' });
  const [first] = await sow(packet.id);
  await gardener.rest('DELETE', `/plants/${first?.id}`);
  expect(await sow(packet.id)).toMatchObject([{ displayName: 'Pea 3' }, { displayName: 'Pea 4' }]);
  const another = await gardener.addPlant({ displayName: 'Pea' });
  expect(await sow(another.id)).toMatchObject([{ displayName: 'Pea 1' }, { displayName: 'Pea 5' }]);
});

test('no plant becomes its own ancestor, and deleting a parent keeps its offspring', async () => {
  const { id } = await gardener.addPlant();
  const [child] = await propagate(id, { method: 'CUTTINGS', count: 1 });
  const [grandchild] = await propagate(child.id, { method: 'DIVIDE', count: 1 });
  expect(await read(grandchild.id, 'ancestors { id }')).toEqual({ ancestors: [{ id }, { id: child.id }] });
  expect((await gardener.call('PUT', `/plants/${id}`, { parentId: grandchild.id })).error).toMatch(/own ancestor/);
  await gardener.rest('DELETE', `/plants/${id}`);
  expect(await read(child.id, 'ancestors { id } children { items { id } }')).toEqual({
    ancestors: [],
    children: { items: [{ id: grandchild.id }] },
  });
});

test.each([{ count: 0 }, { count: 501 }, { germinated: 3 }, { plantedDate: '2999-01-01' }, { locationId: 'x' }])(
  'a sowing with %j makes nothing',
  async (fault) => {
    const { id } = await gardener.addPlant();
    await expect(propagate(id, { method: 'SOW', count: 2, ...fault })).rejects.toThrow(/BAD_USER_INPUT|NOT_FOUND/);
    expect(await read(id, 'childCount sowings { id }')).toEqual({ childCount: 0, sowings: [] });
  },
);
