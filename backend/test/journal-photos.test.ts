import { useServer } from './support/server';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';

const server = useServer();
let gardener: Gardener;
let plantId: string;

beforeAll(async () => void (gardener = await server.gardener()));
beforeEach(async () => void (plantId = (await gardener.addPlant()).id));

const LOG = 'mutation ($input: LogCareInput!) { logCare(input: $input) { id } }';
const UPDATE =
  'mutation ($id: ID!, $input: UpdateJournalEntryInput!) { updateJournalEntry(id: $id, input: $input) { id } }';

const photoOf = async (id: string, owner = gardener): Promise<string> => (await uploadPhoto(owner, id)).data.id;
const note = (photoIds: string[]) => ({ input: { plantIds: [plantId], kind: 'NOTE', photoIds } });
const log = async (photoIds: string[]): Promise<string> => (await gardener.graphql(LOG, note(photoIds))).logCare[0].id;
const journal = async () =>
  (await gardener.graphql(`{ journal(plantId: "${plantId}") { items { photos { id } } } }`)).journal.items;

test('an entry keeps its photos until they are replaced or cleared', async () => {
  const [first, second] = [await photoOf(plantId), await photoOf(plantId)];
  const id = await log([first, first]);
  await gardener.graphql(UPDATE, { id, input: { note: 'First flower' } });
  expect(await journal()).toEqual([{ photos: [{ id: first }] }]);
  await gardener.graphql(UPDATE, { id, input: { photoIds: [second] } });
  expect(await journal()).toEqual([{ photos: [{ id: second }] }]);
  await gardener.graphql(UPDATE, { id, input: { photoIds: null } });
  expect(await journal()).toEqual([{ photos: [] }]);
});

test('an entry and its photo each outlive the other', async () => {
  const [deleted, kept] = [await photoOf(plantId), await photoOf(plantId)];
  const id = await log([deleted, kept]);
  await gardener.graphql(`mutation { deletePhoto(id: "${deleted}") }`);
  expect(await journal()).toEqual([{ photos: [{ id: kept }] }]);
  await gardener.graphql(`mutation { deleteJournalEntries(ids: ["${id}"]) }`);
  const { plant } = await gardener.graphql(`{ plant(id: "${plantId}") { photos { items { id } } } }`);
  expect(plant.photos.items).toEqual([{ id: kept }]);
});

test("a photo of another plant, or of another gardener's, is refused and nothing is written", async () => {
  const ofAnother = await photoOf((await gardener.addPlant()).id);
  const neighbour = await server.gardener();
  const theirs = await photoOf((await neighbour.addPlant()).id, neighbour);
  await expect(log([ofAnother])).rejects.toThrow('same plant');
  await expect(log([theirs])).rejects.toThrow('Photo not found');
  expect(await journal()).toEqual([]);
});

test('an entry finds its photos by their keys, and passes over one that never arrived', async () => {
  const { data } = await uploadPhoto(gardener, plantId, undefined, { clientKey: 'leaf' });
  await uploadPhoto(gardener, (await gardener.addPlant()).id, undefined, { clientKey: 'stem' });
  await gardener.graphql(LOG, { input: { ...note([]).input, photoKeys: ['leaf', 'stem', 'lost'] } });
  expect(await journal()).toEqual([{ photos: [{ id: data.id }] }]);
});

test('a late entry is written without a photo that was deleted meanwhile', async () => {
  const [deleted, kept] = [await photoOf(plantId), await photoOf(plantId)];
  await gardener.graphql(`mutation { deletePhoto(id: "${deleted}") }`);
  await expect(log([deleted, kept])).rejects.toThrow('Photo not found');
  await gardener.graphql(LOG, { input: { ...note([deleted, kept]).input, skipMissing: true } });
  expect(await journal()).toEqual([{ photos: [{ id: kept }] }]);
});
