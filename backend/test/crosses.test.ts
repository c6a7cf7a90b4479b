import { useServer } from './support/server';
import { change, mutate, read, remove, restore } from './support/bin';
import type { Gardener } from './support/client';
import { addCross, revertLast } from './support/records';

type Known = { id: string };

const server = useServer();
let gardener: Gardener;
let mother: Known;
beforeEach(async () => {
  gardener = await server.gardener();
  mother = await gardener.addPlant({ displayName: 'Nivea' });
});

const act = (name: string, { id }: Known, input: string, fields?: string) =>
  mutate(gardener, `${name}(id: "${id}", input: { ${input} })`, fields);
const originOf = async (plant: Known) =>
  (await read(gardener, plant, 'fromCross { formula seedParent { id } pollenParent { id } }')).fromCross;

test('seedlings are named by the formula, numbered on, and know both parents', async () => {
  const father = await gardener.addPlant({ displayName: 'Aurea × Nigra' });
  const cross = await addCross(gardener, { seedParentId: mother.id, pollenParentId: father.id });
  const raise = (count: number) => act('raiseSeedlings', cross, `count: ${count}`, '{ id displayName }');
  const seedlings = [...(await raise(2)), ...(await raise(1))];
  const formula = 'Nivea × (Aurea × Nigra)';
  expect(seedlings.map(({ displayName }) => displayName)).toEqual([1, 2, 3].map((each) => `${formula} ${each}`));
  expect(await originOf(seedlings[0])).toEqual({
    formula,
    seedParent: { id: mother.id },
    pollenParent: { id: father.id },
  });
  expect(await read(gardener, father, 'crosses { seedlingCount seedlings(limit: 1) { total } }')).toEqual({
    crosses: [{ seedlingCount: 3, seedlings: { total: 3 } }],
  });

  expect(await revertLast(gardener)).toEqual({ leftAloneCount: 0 });
  expect(await read(gardener, mother, 'crosses { seedlingCount }')).toEqual({ crosses: [{ seedlingCount: 2 }] });
});

test("a cross follows its parent's name, keeps it when the parent is deleted, and finds it again", async () => {
  const [seedling] = await act('raiseSeedlings', await addCross(gardener, { seedParentId: mother.id }), 'count: 1');
  await change(gardener, mother, { displayName: 'Wrong' });
  expect(await revertLast(gardener)).toEqual({ leftAloneCount: 0 });
  expect(await originOf(seedling)).toMatchObject({ formula: 'Nivea × Rubra' });
  await change(gardener, mother, { displayName: 'Candida' });
  await remove(gardener, 'plants', mother);
  expect(await originOf(seedling)).toEqual({ formula: 'Candida × Rubra', seedParent: null, pollenParent: null });
  await restore(gardener, mother);
  expect(await originOf(seedling)).toMatchObject({ seedParent: { id: mother.id } });
});

test('a cross that comes back from the bin has the names that its parents have now', async () => {
  const father = await gardener.addPlant({ displayName: 'Aurea' });
  const cross = await addCross(gardener, { seedParentId: mother.id, pollenParentId: father.id });
  await remove(gardener, 'crosses', cross);
  await change(gardener, mother, { displayName: 'Candida' });
  await remove(gardener, 'plants', father);
  expect(await restore(gardener, cross)).toEqual([]);
  expect(await read(gardener, mother, 'crosses { formula }')).toEqual({ crosses: [{ formula: 'Candida × Aurea' }] });
});

test('a name takes the place of an own plant, and a revert puts the plant back', async () => {
  const cross = await addCross(gardener, { seedParentId: mother.id, pollenParentId: mother.id });
  expect(await read(gardener, mother, 'crosses { formula }')).toEqual({ crosses: [{ formula: 'Nivea × Nivea' }] });
  const changed = await act('updateCross', cross, 'pollenParentName: "Lutea"', '{ formula pollenParent { id } }');
  expect(changed).toEqual({ formula: 'Nivea × Lutea', pollenParent: null });
  await revertLast(gardener);
  expect(await read(gardener, mother, 'crosses { pollenParent { id } }')).toEqual({
    crosses: [{ pollenParent: { id: mother.id } }],
  });
});

test('a plant has one origin, and cannot descend from itself', async () => {
  const cross = await addCross(gardener, { seedParentId: mother.id });
  const [seedling] = await act('raiseSeedlings', cross, 'count: 1');
  const cutting = await gardener.addPlant({ parentId: seedling.id });
  await expect(addCross(gardener, { pollenParentId: cutting.id, seedlingIds: [mother.id] })).rejects.toThrow(
    'own ancestor',
  );
  await expect(act('updateCross', cross, `pollenParentId: "${cutting.id}"`)).rejects.toThrow('own ancestor');
  await expect(addCross(gardener, { seedlingIds: [seedling.id] })).rejects.toThrow('a seedling of another cross');
  await act('removeSeedlings', cross, `plantIds: ["${seedling.id}"]`);
  expect(await originOf(seedling)).toBeNull();
});

test.each([
  [{ seedParentName: null }, 'Choose or name the seed parent'],
  [{ pollenParentId: '00000000-0000-4000-8000-000000000000' }, 'Plant not found'],
  [{ pollinatedOn: '2199-01-01' }, 'Date cannot be in the future'],
  [{ pollinatedOn: '2024-05-02', harvestedOn: '2024-05-01' }, 'before the pollination'],
])('%j is refused', (fields, message) => expect(addCross(gardener, fields)).rejects.toThrow(message));
