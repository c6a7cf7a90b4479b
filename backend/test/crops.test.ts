import { useServer } from './support/server';
import { mutate } from './support/bin';
import type { Gardener } from './support/client';
import { revertLast } from './support/records';

const server = useServer();
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

const frosts = (last: string, first: string) =>
  mutate(gardener, `updateCollection(input: { lastFrost: "${last}", firstFrost: "${first}" })`);
const idOf = async (search: string) => (await gardener.findVariety(search)).id;
const windows = async (id: string, year = 2030) =>
  (await gardener.graphql(`{ sowingWindows(varietyId: "${id}", year: ${year}) { step from to } }`)).sowingWindows;
const overrule = (id: string, input: string) =>
  mutate(gardener, `updateCrop(varietyId: "${id}", input: { ${input} })`, '{ varietyId }');
const daysOf = async (id: string, client = gardener) =>
  (await client.graphql(`{ crop(varietyId: "${id}") { daysToHarvest } }`)).crop.daysToHarvest;

test('in the south, tomatoes are sown in winter and their harvest runs into the next year', async () => {
  const tomato = await idOf('tomato');
  expect(await windows(tomato)).toEqual([]);
  await frosts('09-20', '05-10');
  expect(await windows(tomato)).toEqual([
    { step: 'SOW_INDOORS', from: '2030-07-26', to: '2030-08-16' },
    { step: 'PLANT_OUT', from: '2030-09-27', to: '2030-10-18' },
    { step: 'HARVEST', from: '2030-12-11', to: '2031-04-09' },
  ]);
});

test('a frost date is a day of some year, and a year has bounds', async () => {
  await frosts('02-29', '12-31');
  for (const wrong of ['02-30', '20-04', '4-20', '2030-04-20'])
    await expect(frosts(wrong, '10-01')).rejects.toThrow('a month and a day');
  await expect(windows(await idOf('garlic'), 99999)).rejects.toThrow('Year must be');
});

test("a cultivar inherits its crop's values and the collection's own, but a pumpkin is no courgette", async () => {
  const [crop, cultivar, pumpkin] = [await idOf('courgette'), await idOf('Defender courgette'), await idOf('Howden')];
  const all = async () => [await daysOf(crop), await daysOf(cultivar), await daysOf(pumpkin)];
  expect(await all()).toEqual([52, 52, 100]);
  await overrule(crop, 'daysToHarvest: 60');
  await overrule(crop, 'spacingCm: 70');
  expect(await all()).toEqual([60, 60, 100]);
  await overrule(cultivar, 'daysToHarvest: 45');
  expect(await all()).toEqual([60, 45, 100]);
  expect(await daysOf(crop, await server.gardener())).toBe(52);
  await overrule(crop, 'daysToHarvest: null');
  expect(await all()).toEqual([52, 45, 100]);
  await revertLast(gardener);
  expect(await all()).toEqual([60, 45, 100]);
});

test('a plant that the catalogue has no values for can be given some, which a revert takes away', async () => {
  await frosts('04-20', '10-25');
  const id = await idOf('Monstera deliciosa');
  const timing = (to: number) =>
    `timings: [{ step: SOW_OUTSIDE, from: { frost: LAST, weeks: 1 }, to: { frost: LAST, weeks: ${to} }, overwinters: false }]`;
  await expect(overrule(id, timing(0))).rejects.toThrow('cannot end before it begins');
  await overrule(id, `${timing(2)}, daysToHarvest: 10, harvestWeeks: 1`);
  expect(await windows(id)).toEqual([
    { step: 'SOW_OUTSIDE', from: '2030-04-27', to: '2030-05-04' },
    { step: 'HARVEST', from: '2030-05-07', to: '2030-05-21' },
  ]);
  await revertLast(gardener);
  expect(await windows(id)).toEqual([]);
});
