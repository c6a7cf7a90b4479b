// What a device needs of the server to send its work late, and to take it back without knowing whether it arrived.
import { useServer } from './support/server';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';

const server = useServer();
let gardener: Gardener;

beforeAll(async () => void (gardener = await server.gardener()));

const undo = async (clientKey: string, client = gardener) =>
  (await client.graphql('mutation ($clientKey: String!) { undoCare(clientKey: $clientKey) }', { clientKey })).undoCare;
const entriesOf = async ({ id }: { id: string }) =>
  (await gardener.graphql(`{ journal(plantId: "${id}", kinds: [WATER]) { total } }`)).journal.total;

test('care for three plants, one of them deleted meanwhile, reaches the other two only if it says so', async () => {
  const plants = [await gardener.addPlant(), await gardener.addPlant(), await gardener.addPlant()];
  await gardener.graphql(`mutation { deletePlants(ids: ["${plants[1].id}"]) }`);
  await expect(logCare(gardener, plants)).rejects.toThrow('Plant not found');
  expect(await logCare(gardener, plants, { skipMissing: true })).toHaveLength(2);
  await expect(logCare(gardener, [plants[1]], { skipMissing: true })).rejects.toThrow('Plant not found');
});

test("passing over missing plants writes nothing to a stranger's", async () => {
  const theirs = await (await server.gardener()).addPlant();
  expect(await logCare(gardener, [await gardener.addPlant(), theirs], { skipMissing: true })).toHaveLength(1);
});

test('care is undone by its key, once, by its author alone, and its task is due again', async () => {
  const plant = await gardener.addPlant();
  const [{ dueOn }] = await scheduleCare(gardener, [plant]);
  const [{ id }] = await logCare(gardener, [plant], { clientKey: 'arrived' });
  expect(await undo('arrived', await server.gardener())).toEqual([]);
  expect([await undo('arrived'), await undo('arrived')]).toEqual([[id], []]);
  expect((await gardener.graphql(`{ plant(id: "${plant.id}") { tasks { dueOn } } }`)).plant.tasks).toEqual([{ dueOn }]);
  await expect(undo(' ')).rejects.toThrow('Client key is required');
});

test('care that arrives after its Undo writes nothing', async () => {
  const plant = await gardener.addPlant();
  await undo('overtaken');
  expect(await logCare(gardener, [plant], { clientKey: 'overtaken' })).toEqual([]);
  expect(await entriesOf(plant)).toBe(0);
});

test('a photo with no date of its own gets the day it was picked, unless that is yet to come', async () => {
  const { id } = await gardener.addPlant();
  const dayOf = async (fields: Record<string, string>) =>
    (await uploadPhoto(gardener, id, undefined, fields)).data.takenOn;
  expect(await dayOf({ pickedOn: '2024-05-01' })).toBe('2024-05-01');
  expect(await dayOf({ pickedOn: '2999-01-01' })).toBe(await dayOf({}));
});

test('the six characters on a blank find it, however they are typed, for its members alone', async () => {
  const csv = await gardener.fetch('/api/labels/csv', { method: 'POST', body: '{"blanks": 1}' });
  const [, id = ''] = /\/plant\/(\w{16})/.exec(await csv.text()) ?? [];
  const typed = id.slice(-6).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replace(/^.../, '$& ');
  const query = `{ labelCode(id: "${typed}") { id } }`;
  expect((await gardener.graphql(query)).labelCode).toEqual({ id });
  await expect((await server.gardener()).graphql(query)).rejects.toThrow('Label not found');
});

test('Done on a task that was done meanwhile, by name or not, writes no second entry', async () => {
  const plants = [await gardener.addPlant(), await gardener.addPlant(), await gardener.addPlant()];
  const taskIds = (await scheduleCare(gardener, plants)).map(({ id }: { id: string }) => id);
  await logCare(gardener, [plants[0]], { taskIds: [taskIds[0]] });
  await logCare(gardener, [plants[1]]);
  await logCare(gardener, [plants[2]], { kind: 'FEED' });
  expect(await logCare(gardener, plants, { taskIds, skipDone: true })).toHaveLength(1);
  expect(await Promise.all(plants.map(entriesOf))).toEqual([1, 1, 1]);
  expect(await logCare(gardener, plants, { taskIds })).toHaveLength(3);
});
