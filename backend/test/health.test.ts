import { useServer } from './support/server';
import { addLocation, binOf, change, mutate, read, remove, restore } from './support/bin';
import { logCare } from './support/care';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { OPEN_PROBLEM, openProblem, revertLast } from './support/records';
import { joinAs } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

type Known = { id: string };

const server = useServer();
let gardener: Gardener;
let fig: Known, ivy: Known, hall: Known, shelf: Known, porch: Known;

beforeEach(async () => {
  server.setTime('2025-03-10T12:00:00Z');
  gardener = await server.gardener();
  hall = await addLocation(gardener, 'Hall');
  shelf = await addLocation(gardener, 'Shelf');
  porch = await addLocation(gardener, 'Porch');
  fig = await gardener.addPlant({ displayName: 'Fig', locationId: hall.id });
  ivy = await gardener.addPlant({ displayName: 'Ivy', locationId: shelf.id });
});

const act = (name: string, { id }: Known, input = '', client = gardener) =>
  mutate(client, `${name}(id: "${id}", input: { ${input} })`);
const readProblem = async ({ id }: Known, fields: string) =>
  (await gardener.graphql(`{ problem(id: "${id}") { ${fields} } }`)).problem;
const placesOf = (...plants: Known[]) =>
  Promise.all(plants.map(async (plant) => (await read(gardener, plant, 'location { name }')).location?.name));
const tasksOf = async (plant: Known): Promise<string[]> =>
  (await read(gardener, plant, 'tasks { note dueOn }')).tasks.map(
    ({ note, dueOn }: Record<string, string>) => `${dueOn} ${note}`,
  );
const COURSE = 'treatment: "Soap", times: 3, everyDays: 5';
const ROUNDS = ['2025-03-15 Soap (2/3)', '2025-03-20 Soap (3/3)'];

test('a treatment is logged once and repeated as tasks, and one spraying settles no later round', async () => {
  const mites = await openProblem(gardener, [fig, ivy]);
  await act('treatProblem', mites, COURSE);
  expect(await tasksOf(fig)).toEqual(ROUNDS);

  server.setTime('2025-03-15T12:00:00Z');
  await server.signIn(gardener);
  await logCare(gardener, [fig], { kind: 'TREAT' });
  expect(await tasksOf(fig)).toEqual(ROUNDS.slice(1));
  expect((await readProblem(mites, 'rounds { dueOn plantIds }')).rounds).toEqual([
    { dueOn: '2025-03-15', plantIds: [ivy.id] },
    { dueOn: '2025-03-20', plantIds: expect.arrayContaining([fig.id, ivy.id]) },
  ]);
});

test('a closed problem asks for nothing, even of a plant that was in the bin, until it is reopened', async () => {
  const mites = await openProblem(gardener, [fig, ivy]);
  await act('treatProblem', mites, COURSE);
  await remove(gardener, 'plants', ivy);
  await act('closeProblem', mites);
  await restore(gardener, ivy);
  expect([await tasksOf(fig), await tasksOf(ivy)]).toEqual([[], []]);
  expect(await read(gardener, ivy, 'openProblems { id } problems { closedOn }')).toEqual({
    openProblems: [],
    problems: [{ closedOn: '2025-03-10' }],
  });
  await expect(act('treatProblem', mites, COURSE)).rejects.toThrow('Mites has been closed');

  await mutate(gardener, `reopenProblem(id: "${mites.id}")`);
  expect(await tasksOf(ivy)).toEqual(ROUNDS);
});

test("a problem gathers its plants' treatments, notes and photos while it lasts, but not another's", async () => {
  const mites = await openProblem(gardener, [fig], { openedOn: '2025-03-05' });
  await act('treatProblem', mites, 'treatment: "Soap", date: "2025-03-04"');
  await act('treatProblem', await openProblem(gardener, [fig], { name: 'Rot' }), 'treatment: "Sulphur"');
  await logCare(gardener, [fig, ivy], { kind: 'NOTE', note: 'Fewer' });
  await logCare(gardener, [fig], { kind: 'NOTE', note: 'Before', date: '2025-03-01' });
  await logCare(gardener, [fig]);
  for (const takenOn of ['2025-03-04', '2025-03-05']) await uploadPhoto(gardener, fig.id, undefined, { takenOn });

  const { journal } = await gardener.graphql(`{ journal(problemId: "${mites.id}") { total items { note } } }`);
  expect(journal).toEqual({ total: 2, items: [{ note: 'Fewer' }, { note: 'Soap' }] });
  expect((await readProblem(mites, 'photos { items { takenOn } }')).photos.items).toEqual([{ takenOn: '2025-03-05' }]);
  expect((await (await server.gardener()).ask(`{ journal(problemId: "${mites.id}") { total } }`)).code).toBe(
    'NOT_FOUND',
  );
});

describe('quarantine', () => {
  test('each plant returns to its own place, however often it was moved in; a revert takes it back in', async () => {
    const loose = await gardener.addPlant();
    const mites = await openProblem(gardener, [fig, ivy, loose], { quarantineId: porch.id });
    await act('quarantinePlants', mites, `locationId: "${(await addLocation(gardener, 'Shed')).id}"`);
    await act('treatProblem', mites, COURSE);
    expect(await placesOf(fig, ivy, loose)).toEqual(['Shed', 'Shed', 'Shed']);
    await act('closeProblem', mites);
    expect(await placesOf(fig, ivy, loose)).toEqual(['Hall', 'Shelf', undefined]);

    expect(await revertLast(gardener)).toEqual({ leftAloneCount: 0 });
    expect(await readProblem(mites, 'closedOn quarantineCount')).toEqual({ closedOn: null, quarantineCount: 3 });
    expect(await tasksOf(fig)).toEqual(ROUNDS);
  });

  test('a plant with two problems stays until both let it go', async () => {
    const mites = await openProblem(gardener, [fig, ivy], { quarantineId: porch.id });
    const rot = await openProblem(gardener, [fig], { quarantineId: porch.id });
    await act('closeProblem', mites);
    expect(await placesOf(fig, ivy)).toEqual(['Porch', 'Shelf']);
    await act('removeProblemPlants', rot, `plantIds: ["${fig.id}"]`);
    expect(await placesOf(fig)).toEqual(['Hall']);
  });

  test('a plant that was moved on or given away is left where it is', async () => {
    const mites = await openProblem(gardener, [fig, ivy], { quarantineId: porch.id });
    await change(gardener, fig, { locationId: shelf.id });
    await change(gardener, ivy, { status: 'GIVEN_AWAY' });
    await act('treatProblem', mites, COURSE);
    await act('returnFromQuarantine', mites);
    expect(await placesOf(fig, ivy)).toEqual(['Shelf', 'Porch']);
    expect((await readProblem(mites, 'rounds { plantIds }')).rounds[0].plantIds).toEqual([fig.id]);
  });

  test('the way back survives a merge of its place and the deletion of the quarantine', async () => {
    const mites = await openProblem(gardener, [fig], { quarantineId: porch.id });
    await mutate(gardener, `mergeLocations(input: { ids: ["${hall.id}"], intoId: "${shelf.id}" })`);
    await remove(gardener, 'locations', porch);
    await act('returnFromQuarantine', mites);
    expect(await placesOf(fig)).toEqual(['Shelf']);
  });
});

test('reverting the opening bins the problem and brings its plants home, unless it has been treated', async () => {
  await openProblem(gardener, [fig, ivy], { quarantineId: porch.id });
  await revertLast(gardener);
  expect(await placesOf(fig, ivy)).toEqual(['Hall', 'Shelf']);
  expect(await binOf(gardener)).toMatchObject([{ kind: 'PROBLEM', name: 'Mites' }]);

  const rot = await openProblem(gardener, [fig]);
  const { activity } = await gardener.graphql('{ activity(limit: 1) { items { id } } }');
  await act('treatProblem', rot, COURSE);
  await mutate(gardener, `revertAction(id: "${activity.items[0].id}")`, '{ binned }');
  expect(await tasksOf(fig)).toEqual(ROUNDS);
});

test('a plant that is imported again joins the problem that is there, and undoing an import removes its problems', async () => {
  await openProblem(gardener, [fig, ivy]);
  const [zip, other] = [await exportFile(gardener, 'collection.zip'), await server.gardener()];
  const problemsOf = async () => (await other.graphql('{ problems { items { plantCount } } }')).problems.items;
  const first = await importFile(other, zip);
  await remove(other, 'plants', (await other.graphql('{ plants { items { id } } }')).plants.items[0]);
  expect(await problemsOf()).toEqual([{ plantCount: 1 }]);
  await importFile(other, zip);
  expect(await problemsOf()).toEqual([{ plantCount: 2 }]);
  await other.rest('DELETE', `/imports/${first.id}`);
  expect(await problemsOf()).toEqual([]);
});

test('bad input is refused with its cause', async () => {
  const friend = await server.gardener();
  await joinAs('EDITOR', friend, gardener);
  const refusal = async (input: object) =>
    (await gardener.ask(OPEN_PROBLEM, { input: { kind: 'PEST', name: 'Mites', plantIds: [fig.id], ...input } }))
      .message;
  expect(await refusal({ name: ' ' })).toMatch('Name is required');
  expect(await refusal({ openedOn: '2025-04-01' })).toMatch('Date cannot be in the future');
  expect(await refusal({ plantIds: [fig.id, (await friend.addPlant()).id] })).toMatch('is in another collection');
  expect(await refusal({ quarantineId: (await addLocation(friend, 'Theirs')).id })).toMatch('Location not found');
  expect((await gardener.graphql('{ problems { total } }')).problems.total).toBe(0);

  const mites = await openProblem(gardener, [fig]);
  await expect(act('treatProblem', mites, 'treatment: "Soap", times: 2')).rejects.toThrow('how many days apart');
  await expect(act('returnFromQuarantine', mites, `plantIds: ["${ivy.id}"]`)).rejects.toThrow('Ivy does not have');
  await expect(act('closeProblem', mites, 'closedOn: "2025-03-01"')).rejects.toThrow('before it was noticed');
  const carer = await server.gardener();
  await joinAs('CARER', gardener, carer);
  await expect(act('treatProblem', mites, COURSE, carer)).rejects.toThrow('Only an editor');
});
