import { useServer } from './support/server';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

const CREATE = 'mutation ($input: CreateLocationInput!) { createLocation(input: $input) { id } }';
const add = async (name: string, parentId?: string) =>
  (await gardener.graphql(CREATE, { input: { name, parentId } })).createLocation.id;
const move = (id: string, parentId: string) =>
  gardener.ask(`mutation { updateLocation(id: "${id}", input: { parentId: "${parentId}" }) { id } }`);

async function listed(search = '') {
  const { locations } = await gardener.graphql(`{ locations(search: "${search}") { items { path plantCount } } }`);
  return locations.items.map((each: { path: string; plantCount: number }) => `${each.path}: ${each.plantCount}`);
}

test('locations are listed as a tree in human order, count the plants inside, and are found by path', async () => {
  const greenhouse = await add('Greenhouse');
  await add('Greenhouse 2');
  await add('Étagère');
  await add('Bench 10', greenhouse);
  await gardener.addPlant({ locationId: await add('Bench 2', greenhouse) });
  await gardener.addPlant({ locationId: greenhouse });
  expect(await listed()).toEqual([
    'Étagère: 0',
    'Greenhouse: 2',
    'Greenhouse › Bench 2: 1',
    'Greenhouse › Bench 10: 0',
    'Greenhouse 2: 0',
  ]);
  expect(await listed('green > bench 2')).toEqual(['Greenhouse › Bench 2: 1']);
});

test('no location can be inside itself, even by two moves at once', async () => {
  const [a, b] = [await add('A'), await add('B')];
  expect((await move(a, a)).message).toBe('A location cannot be inside itself');
  expect((await move(a, await add('A2', await add('A1', a)))).code).toBe('BAD_USER_INPUT');
  const answers = await Promise.all([move(a, b), move(b, a)]);
  expect(answers.map((answer) => answer.code ?? 'moved').sort()).toEqual(['BAD_USER_INPUT', 'moved']);
});

test("a neighbour's name, a blank one and another gardener's location are refused", async () => {
  const shed = await add('Shed');
  await add('Shed', shed);
  await expect(add(' shed ')).rejects.toThrow('CONFLICT: There is already a location called Shed here');
  await expect(add(' ')).rejects.toThrow('Name is required');
  gardener = await server.gardener();
  await expect(add('Shelf', shed)).rejects.toThrow('NOT_FOUND');
});

test('deleting a location keeps its plants, and the locations inside move up with theirs', async () => {
  const greenhouse = await add('Greenhouse', await add('Garden'));
  await gardener.addPlant({ locationId: await add('Bench', greenhouse) });
  const { id } = await gardener.addPlant({ locationId: greenhouse });
  await gardener.graphql(`mutation { deleteLocation(id: "${greenhouse}") }`);
  expect(await listed()).toEqual(['Garden: 1', 'Garden › Bench: 1']);
  expect((await gardener.graphql(`{ plant(id: "${id}") { locationId } }`)).plant).toEqual({ locationId: null });
});

test('a location that moves up beside its namesake says where it was, and a plant that loses its place says so', async () => {
  const greenhouse = await add('Greenhouse');
  for (const name of ['bench', 'Shelf', 'Shelf (Greenhouse)']) await add(name);
  for (const name of ['Bench', 'Shelf', 'Greenhouse']) await add(name, greenhouse);
  await gardener.addPlant({ locationId: greenhouse });
  await gardener.graphql(`mutation { deleteLocation(id: "${greenhouse}") }`);
  expect(await listed()).toEqual(
    ['bench', 'Bench (Greenhouse)', 'Greenhouse', 'Shelf', 'Shelf (Greenhouse)', 'Shelf (Greenhouse) (2)'].map(
      (name) => `${name}: 0`,
    ),
  );
  expect((await gardener.graphql('{ journal { items { kind changedFrom changedTo } } }')).journal.items).toEqual([
    { kind: 'MOVE', changedFrom: 'Greenhouse', changedTo: null },
  ]);
});
