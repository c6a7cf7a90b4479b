import { useServer } from './support/server';
import { deleteEntries, LOG_CARE, logCare } from './support/care';
import type { Client } from './support/client';

const server = useServer();

const UPDATE_PLANTS =
  'mutation ($ids: [ID!]!, $input: UpdatePlantsInput!) { updatePlants(ids: $ids, input: $input) { tags } }';

const journalOf = async (client: Client, fields = 'kind') =>
  (await client.graphql(`{ journal { items { ${fields} } } }`)).journal.items;

test('care sent twice with one key happens once, even at the same moment or after Undo', async () => {
  const gardener = await server.gardener({ name: 'Ada' });
  const plant = await gardener.addPlant();
  const send = () => logCare(gardener, [plant], { clientKey: 'one' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second).toEqual(first);
  expect(await journalOf(gardener, 'authorName')).toEqual([{ authorName: 'Ada' }]);
  await deleteEntries(gardener, first);
  expect([await send(), await journalOf(gardener)]).toEqual([[], []]);
});

test('changes of status and location record themselves through REST, GraphQL and bulk', async () => {
  const gardener = await server.gardener();
  const { id } = await gardener.addPlant();
  const shed = (await gardener.graphql('mutation { createLocation(input: { name: "Shed" }) { id } }')).createLocation;
  await gardener.rest('PUT', `/plants/${id}`, { status: 'DORMANT' });
  await gardener.rest('PUT', `/plants/${id}`, { status: 'DORMANT', notes: 'No change of status' });
  await gardener.graphql(`mutation { updatePlant(id: "${id}", input: { locationId: "${shed.id}" }) { id } }`);
  await gardener.graphql(UPDATE_PLANTS, { ids: [id], input: { status: 'DEAD', locationId: null } });
  expect((await journalOf(gardener, 'kind changedFrom changedTo')).map(Object.values)).toEqual([
    ['MOVE', 'Shed', null],
    ['STATUS', 'DORMANT', 'DEAD'],
    ['MOVE', null, 'Shed'],
    ['STATUS', 'GROWING', 'DORMANT'],
  ]);
});

test("a bulk action keeps other tags, and changes nothing if one plant is someone else's", async () => {
  const [gardener, other] = [await server.gardener(), await server.gardener()];
  const [own, foreign] = [await gardener.addPlant({ tags: ['a', 'b'] }), await other.addPlant()];
  const ids = [own.id, foreign.id];
  expect((await gardener.ask(UPDATE_PLANTS, { ids, input: { status: 'DEAD' } })).code).toBe('NOT_FOUND');
  expect((await gardener.ask(LOG_CARE, { input: { plantIds: ids, kind: 'WATER' } })).code).toBe('NOT_FOUND');
  expect(await journalOf(gardener)).toEqual([]);
  const input = { addTags: ['c'], removeTags: ['a'] };
  expect((await gardener.graphql(UPDATE_PLANTS, { ids: [own.id], input })).updatePlants).toEqual([
    { tags: ['b', 'c'] },
  ]);
});

test('yields add up across plants and units, by variety and year', async () => {
  const gardener = await server.gardener();
  const plantVarietyId = (await gardener.findVariety('tomato')).id;
  const plants = [await gardener.addPlant({ plantVarietyId }), await gardener.addPlant({ plantVarietyId })];
  await logCare(gardener, plants, { kind: 'HARVEST', date: '2024-08-01', amount: 1.5, unit: 'KG' });
  await logCare(gardener, [plants[0]], { kind: 'HARVEST', date: '2024-12-31', amount: 1, unit: 'LB' });
  await logCare(gardener, [plants[0]], { kind: 'HARVEST', date: '2025-01-01', amount: 7, unit: 'COUNT' });
  const variety = { id: plantVarietyId };
  expect(
    (await gardener.graphql('{ yields { items { year harvests grams pieces variety { id } } } }')).yields.items,
  ).toEqual([
    { year: 2025, harvests: 1, grams: null, pieces: 7, variety },
    { year: 2024, harvests: 3, grams: expect.closeTo(3453.59, 2), pieces: null, variety },
  ]);
});

test('an entry that makes no sense is refused by name', async () => {
  const gardener = await server.gardener();
  const plantIds = [(await gardener.addPlant()).id];
  for (const [fields, message] of [
    [{ kind: 'WATER', date: '2199-01-01' }, 'Date cannot be in the future'],
    [{ kind: 'WATER', amount: 1, unit: 'KG' }, 'Only a measurement or harvest has an amount'],
    [{ kind: 'MEASURE', amount: 1 }, 'Unit is required with an amount'],
    [{ kind: 'HARVEST', amount: 1, unit: 'CM' }, 'A harvest is weighed or counted'],
    [{ kind: 'NOTE', note: 'a\0b' }, 'Text contains a character that cannot be stored'],
  ] as const) {
    const answer = await gardener.ask(LOG_CARE, { input: { plantIds, ...fields } });
    expect([answer.code, answer.message]).toEqual(['BAD_USER_INPUT', message]);
  }
});
