import { useServer } from './support/server';
import { mutate } from './support/bin';
import type { Gardener } from './support/client';
import { addWish, revertLast } from './support/records';
import { exportFile, importFile } from './support/transfer';

const [server, elsewhere] = [useServer(), useServer()];
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

const listOf = async (client: Gardener, args = 'limit: 9') =>
  (await client.graphql(`{ wishes(${args}) { items { name source { name } variety { primaryCommonName } } } }`)).wishes
    .items;
const plantCount = async () => (await gardener.graphql('{ plants { total } }')).plants.total;

test('a wish is in no count until it becomes a plant, which happens once and can be reverted', async () => {
  const links = {
    plantVarietyId: (await gardener.findVariety('tomato')).id,
    sourceId: (await gardener.addSource()).id,
  };
  const { id } = await addWish(gardener, { ...links, note: 'The striped one' });
  expect(await plantCount()).toBe(0);
  const fulfil = () =>
    mutate(gardener, `fulfilWish(id: "${id}")`, '{ number displayName plantVarietyId sourceId notes }');
  expect(await fulfil()).toEqual({ ...links, number: '1', displayName: 'Quince', notes: 'The striped one' });
  await expect(fulfil()).rejects.toThrow('no longer on the list');
  expect([await plantCount(), await listOf(gardener)]).toEqual([1, []]);

  await revertLast(gardener);
  expect([await plantCount(), await listOf(gardener)]).toMatchObject([0, [{ name: 'Quince' }]]);
});

test("a wish is found by its source, follows its merge, and cannot point to someone else's", async () => {
  const [twin, kept] = [
    await gardener.addSource({ name: 'Pepiniere' }),
    await gardener.addSource({ name: 'Pépinière Roy' }),
  ];
  await addWish(gardener, { sourceId: twin.id });
  await addWish(gardener, { name: 'Medlar' });
  await mutate(gardener, `mergeSources(input: { ids: ["${twin.id}"], intoId: "${kept.id}" })`);
  expect(await listOf(gardener, 'search: "roy pepiniere"')).toMatchObject([
    { name: 'Quince', source: { name: 'Pépinière Roy' } },
  ]);
  await expect(addWish(await server.gardener(), { sourceId: kept.id })).rejects.toThrow('not found');
});

test('a zip with only a wish brings it and its variety, once', async () => {
  const variety = await mutate(
    gardener,
    'createVariety(input: { genusName: "Zorbia", speciesName: "optata", primaryCommonName: "Zorb" })',
  );
  await addWish(gardener, { plantVarietyId: variety.id });
  const [zip, other] = [await exportFile(gardener, 'collection.zip'), await elsewhere.gardener()];
  await importFile(other, zip);
  await importFile(other, zip);
  expect(await listOf(other)).toEqual([{ name: 'Quince', source: null, variety: { primaryCommonName: 'Zorb' } }]);
});
