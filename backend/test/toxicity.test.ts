import { useServer } from './support/server';
import type { Gardener } from './support/client';

const server = useServer();
let admin: Gardener;
let gardener: Gardener;
beforeAll(async () => {
  admin = await server.admin();
  gardener = await server.gardener();
});

type Made = { id: string };
let serial = 0;
const add = (genusName: string, speciesName: string, fields: object = {}): Promise<Made> =>
  gardener.rest('POST', '/plant-varieties/complete', {
    genusName,
    speciesName,
    primaryCommonName: `Kind ${++serial}`,
    ...fields,
  });
const read = async ({ id }: Made) =>
  (await gardener.graphql(`{ variety(id: "${id}") { pets: toxicToPets people: toxicToPeople } }`)).variety;
const edit = (by: Gardener, { id }: Made, input: object) =>
  by.graphql(
    `mutation ($id: ID!, $input: UpdateVarietyInput!) {
      updateVariety(id: $id, input: $input) { light waterEveryDays toxicToPets }
    }`,
    { id, input },
  );
async function edibleBadgeOf({ id }: Made) {
  const plant = await gardener.addPlant({ plantVarietyId: id });
  const { data } = await gardener.rest('GET', `/badges/plant/${plant.id}`);
  return data.find((badge: { badgeId: string }) => badge.badgeId === 'edible')?.name;
}

test("a new variety takes its species' warning, but never its 'non-toxic'", async () => {
  expect(await read(await gardener.findVariety('basil'))).toEqual({ pets: 'NON_TOXIC', people: 'NON_TOXIC' });
  expect([
    await read(await add('Digitalis', 'purpurea', { cultivarName: 'Ours' })),
    await read(await add('Ocimum', 'basilicum', { cultivarName: 'Ours' })),
  ]).toEqual([
    { pets: 'TOXIC', people: 'TOXIC' },
    { pets: null, people: null },
  ]);
});

test("cultivars follow an administrator's edit of their species, unless they have a value of their own", async () => {
  const species = await add('Mutata', 'alba');
  const [heir, own] = [
    await add('Mutata', 'alba', { cultivarName: 'Heir' }),
    await add('Mutata', 'alba', { cultivarName: 'Own' }),
  ];
  await edit(admin, own, { toxicToPeople: 'NON_TOXIC' });
  const seen = [];
  for (const toxicToPeople of ['TOXIC_PARTS', 'TOXIC', 'TOXIC']) {
    await edit(admin, species, { toxicToPeople });
    seen.push((await read(heir)).people);
  }
  expect([...seen, (await read(own)).people]).toEqual(['TOXIC_PARTS', 'TOXIC', 'TOXIC', 'NON_TOXIC']);
  await edit(admin, species, { toxicToPeople: 'NON_TOXIC' });
  expect((await read(heir)).people).toBeNull();
});

test('only an administrator edits light, watering and toxicity, and a cleared warning is inherited again', async () => {
  const mine = await add('Nerium', 'oleander', { cultivarName: 'Ours' });
  const care = { light: 'SHADE', waterEveryDays: 4, toxicToPets: 'TOXIC_PARTS' };
  await expect(edit(gardener, mine, { toxicToPets: 'NON_TOXIC' })).rejects.toThrow('Only an administrator');
  await expect(edit(admin, mine, { waterEveryDays: 0 })).rejects.toThrow('Days between waterings');
  expect((await edit(admin, mine, care)).updateVariety).toEqual(care);
  expect((await edit(admin, mine, { toxicToPets: null })).updateVariety).toEqual({ ...care, toxicToPets: 'TOXIC' });
});

test('plants can be listed by whether they are toxic to pets', async () => {
  const keeper = await server.gardener();
  for (const name of ['oleander', 'tomato', 'basil']) {
    await keeper.addPlant({ displayName: name, plantVarietyId: (await keeper.findVariety(name)).id });
  }
  await keeper.addPlant({ displayName: 'unnamed' });
  const { plants } = await keeper.graphql(
    '{ plants(filter: { toxicToPets: true }, sort: { by: NAME }) { total items { displayName } } }',
  );
  expect(plants).toEqual({ total: 2, items: [{ displayName: 'oleander' }, { displayName: 'tomato' }] });
});

describe('the Edible badge', () => {
  test.each([
    ['herbaceous perennial', undefined],
    ['fruitless', undefined],
    ['baneberry', undefined],
    ['Kitchen HERBS', 'Edible'],
    ['berries, for jam', 'Edible'],
    ['strawberry', 'Edible'],
    ['grapefruits', 'Edible'],
  ])('for the category "%s" is %s', async (category, name) => {
    expect(await edibleBadgeOf(await add('Cibaria', 'alba', { category }))).toBe(name);
  });

  test('is withheld from a cultivar of a toxic species, and says when parts are toxic', async () => {
    expect([
      await edibleBadgeOf(await add('Digitalis', 'purpurea', { cultivarName: 'Salad', plantType: 'herb' })),
      await edibleBadgeOf(await gardener.findVariety('rhubarb')),
      await edibleBadgeOf(await gardener.findVariety('basil')),
    ]).toEqual([undefined, 'Edible (some parts toxic)', 'Edible']);
  });
});
