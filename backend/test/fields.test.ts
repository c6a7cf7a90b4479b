import { useServer } from './support/server';
import fc from 'fast-check';
import { viewerOf } from '../src/modules/accounts/viewer';
import { exportTable } from '../src/modules/spreadsheets/export-table';
import { addLocation, change, mutate, read, remove, restore } from './support/bin';
import { logCare } from './support/care';
import type { Gardener } from './support/client';
import { cases } from './support/generated';
import { exportFile, importFile } from './support/transfer';

const server = useServer();
let owner: Gardener;
beforeEach(async () => void (owner = await server.gardener()));

const asFields = (values: Record<string, string>) => Object.entries(values).map(([name, value]) => ({ name, value }));
const add = (displayName: string, values: Record<string, string> = {}, more = {}) =>
  owner.addPlant({ displayName, extraFields: asFields(values), ...more });
const fields = async (selection = 'name kind') => (await owner.graphql(`{ fields { ${selection} } }`)).fields;
const idOf = async (wanted: string): Promise<string> =>
  (await fields('id name')).find(({ name }: { name: string }) => name === wanted).id;
const update = async (name: string, input: string) =>
  mutate(owner, `updateField(id: "${await idOf(name)}", input: ${input})`);
const valuesOf = async (plant: { id: string }) => (await read(owner, plant, 'extraFields { name value }')).extraFields;

async function names(args: string): Promise<string[]> {
  const { plants } = await owner.graphql(`{ plants(${args}) { total items { displayName } } }`);
  if (!args.includes('limit')) expect(plants.total).toBe(plants.items.length);
  return plants.items.map(({ displayName }: { displayName: string }) => displayName);
}
const passing = (column: string, test: string, value = '', upTo = '') =>
  names(
    `filter: { conditions: [{ column: "${column}", test: ${test}, value: "${value}", upTo: "${upTo}" }] }, sort: { by: NAME }`,
  );

async function revertLast() {
  const [{ id }] = (await owner.graphql('{ activity(limit: 1) { items { id } } }')).activity.items;
  return mutate(owner, `revertAction(id: "${id}")`, '{ leftAloneCount }');
}

test('a change of kind is previewed, drops no value, and changes how plants are sorted and found', async () => {
  const gift = await add('Gift', { Price: 'a gift' });
  await add('Dear', { Price: '120 €' });
  await add('Cheap', { Price: '9,50 €' });
  await add('None');
  expect(await fields()).toEqual([{ name: 'Price', kind: 'TEXT' }]);
  expect(await names('filter: { fields: [{ name: "Price", equals: "9.5" }] }')).toEqual([]);

  const preview = `{ fieldPreview(id: "${await idOf('Price')}", input: { kind: MONEY }) { fitting misfits examples } }`;
  expect((await owner.graphql(preview)).fieldPreview).toEqual({ fitting: 2, misfits: 1, examples: ['a gift'] });
  await update('Price', '{ kind: MONEY }');

  expect(await fields('unit')).toEqual([{ unit: '€' }]);
  expect(await valuesOf(gift)).toEqual(asFields({ Price: 'a gift' }));
  expect(await names('sort: { field: "Price" }')).toEqual(['Cheap', 'Dear', 'Gift', 'None']);
  expect(await names('sort: { field: "price", order: DESC }')).toEqual(['Dear', 'Cheap', 'Gift', 'None']);
  expect(await names('filter: { fields: [{ name: "Price", equals: "9.5" }] }')).toEqual(['Cheap']);
  expect(await names('filter: { fields: [{ name: "Price", atLeast: "10" }] }')).toEqual(['Dear']);
  await change(owner, gift, { extraFields: asFields({ Price: '15' }) });
  expect(await names('filter: { fields: [{ name: "Price", atLeast: "10", atMost: "20" }] }')).toEqual(['Gift']);
  await expect(names('filter: { fields: [{ name: "Price", atLeast: "lots" }] }')).rejects.toThrow(
    'lots is not a number',
  );
  await expect(names('sort: { field: "Prize" }')).rejects.toThrow('There is no field called Prize');
});

test('pages in the order of a field are the export in that order, cut up', async () => {
  await mutate(owner, 'createField(input: { name: "Size", kind: NUMBER })');
  const values = fc.sample(fc.constantFrom('1', '2', '10', '-3', 'big', 'Small', ''), cases(30));
  await importFile(owner, ['Name,Size', ...values.map((value, at) => `Plant ${at},${value}`)].join('\n'));
  const viewer = (await viewerOf(server.ctx, owner.user.id))!;
  for (const order of ['ASC', 'DESC'] as const) {
    const paged: string[] = [];
    for (let offset = 0; offset < values.length; offset += 7) {
      paged.push(...(await names(`sort: { field: "Size", order: ${order} }, limit: 7, offset: ${offset}`)));
    }
    const exported = [];
    const ctx = { ...server.ctx, viewer, collectionId: viewer.homeCollectionId };
    for await (const [name] of (await exportTable(ctx, null, { field: 'Size', order })).rows) exported.push(name);
    expect(paged).toEqual(exported);
    expect(values[Number(paged.at(-1)!.slice(6))]).toBe('');
  }
});

test('any column can be tested, shown and totalled', async () => {
  const house = await addLocation(owner, 'House');
  const { id: locationId } = await addLocation(owner, 'Hall', house);
  const [shop, { id: plantVarietyId }] = [await owner.addSource({ name: 'Shop' }), await owner.findVariety('monstera')];
  const fig = await add(
    'Fig',
    { Price: '0.10' },
    { sourceId: shop.id, locationId, tags: ['a', 'b'], plantedAbout: 'March 2021' },
  );
  await add('Ivy', { Price: '0.20' }, { sourceId: shop.id, tags: ['b'], plantedDate: '2021-07-01', plantVarietyId });
  await add('Yew', { Price: 'gift' }, { plantedAbout: '2019' });
  await update('Price', '{ kind: MONEY }');
  await logCare(owner, [fig], { kind: 'REPOT' });
  const price = `field:${await idOf('Price')}`;

  expect(await passing('genus', 'IS', 'monstera')).toEqual(['Ivy']);
  expect(await passing('family', 'IS_NOT', 'Araceae')).toEqual(['Fig', 'Yew']);
  expect(await passing('location', 'CONTAINS', 'house')).toEqual(['Fig']);
  expect(await passing('source', 'EMPTY')).toEqual(['Yew']);
  expect(await passing('tags', 'IS', 'B')).toEqual(['Fig', 'Ivy']);
  expect(await passing('planted', 'IS', '2021')).toEqual(['Fig', 'Ivy']);
  expect(await passing('planted', 'BETWEEN', '', 'April 2021')).toEqual(['Fig', 'Yew']);
  expect(await passing('lastRepotted', 'NOT_SINCE', '2y')).toEqual(['Ivy', 'Yew']);
  expect(await passing('added', 'SINCE', '1d')).toHaveLength(3);
  expect(await passing(price, 'IS', 'Gift')).toEqual(['Yew']);
  expect(await names('sort: { column: "planted" }')).toEqual(['Yew', 'Fig', 'Ivy']);
  expect(await names('sort: { column: "source", order: DESC }')).toEqual(['Ivy', 'Fig', 'Yew']);
  expect(await read(owner, fig, `cells(columns: ["location", "planted", "variety", "${price}"])`)).toEqual({
    cells: ['House › Hall', '2021-03', null, '0.10'],
  });

  const groups = async (by: string) =>
    (await owner.graphql(`{ plantGroups(${by} sums: ["${price}"]) { items { label count sums } } }`)).plantGroups.items;
  expect(await groups('')).toEqual([{ label: null, count: 3, sums: [0.3] }]);
  expect(await groups('by: "source"')).toEqual([
    { label: 'Shop', count: 2, sums: [0.3] },
    { label: null, count: 1, sums: [null] },
  ]);
  expect(await groups('by: "tags"')).toMatchObject([
    { label: 'a', count: 1 },
    { label: 'b', count: 2 },
    { label: null },
  ]);
  await owner.rest('PUT', `/plants/${fig.id}`, { extraFields: asFields({ Price: '1' }) });
  expect(await groups('')).toEqual([{ label: null, count: 3, sums: [1.2] }]);
});

test("another collection's field is not found, and gives nothing away", async () => {
  await add('Fig', { Price: '9' });
  const column = `field:${await idOf('Price')}`;
  owner = await server.gardener();
  await expect(passing(column, 'NOT_EMPTY')).rejects.toThrow('Field not found');
});

test('a rename reaches the plants in the bin, and can be reverted', async () => {
  const [fig, ivy] = [await add('Fig', { Mix: 'bark' }), await add('Ivy', { Mix: 'moss', Pot: '9' })];
  await remove(owner, 'plants', fig);
  await expect(update('Mix', '{ name: "Pot" }')).rejects.toThrow('There is already a field called Pot');
  await update('Mix', '{ name: "Medium" }');
  expect(await revertLast()).toEqual({ leftAloneCount: 0 });
  expect(await valuesOf(ivy)).toEqual(asFields({ Mix: 'moss', Pot: '9' }));
  await update('Mix', '{ name: "Medium", kind: CHOICE }');
  await restore(owner, fig);
  expect(await fields('name choices')).toEqual([
    { name: 'Medium', choices: ['moss'] },
    { name: 'Pot', choices: [] },
  ]);
  expect(await names('filter: { fields: [{ name: "Medium", equals: "Bark" }] }')).toEqual(['Fig']);
});

test('a merge keeps both values, and a deleted field comes back with its values', async () => {
  const [both, one] = [await add('Both', { Cost: '5', Price: '6' }), await add('One', { Cost: '7' })];
  await mutate(owner, `mergeField(id: "${await idOf('Cost')}", intoId: "${await idOf('Price')}")`);
  expect([await valuesOf(both), await valuesOf(one)]).toEqual([asFields({ Price: '6; 5' }), asFields({ Price: '7' })]);

  await update('Price', '{ kind: MONEY }');
  const id = await idOf('Price');
  await mutate(owner, `deleteField(id: "${id}")`, '');
  expect([await fields(), await valuesOf(one)]).toEqual([[], []]);
  await restore(owner, { id });
  expect([await fields(), await valuesOf(one)]).toEqual([[{ name: 'Price', kind: 'MONEY' }], asFields({ Price: '7' })]);
});

test('a field turns into locations or tags, and stays for a plant that has a location', async () => {
  const shed = await addLocation(owner, 'Shed');
  const fig = await add('Fig', { Where: 'shed > Bench', Traits: 'tall, scented' });
  const ivy = await add('Ivy', { Where: 'Patio' }, { locationId: shed.id });
  const turn = async (name: string, into: string) =>
    mutate(owner, `turnField(id: "${await idOf(name)}", into: ${into})`, '{ turned kept }');
  expect(await turn('Where', 'LOCATIONS')).toEqual({ turned: 1, kept: 1 });
  expect(await turn('Traits', 'TAGS')).toEqual({ turned: 1, kept: 0 });
  expect(await read(owner, fig, 'location { path } tags extraFields { name }')).toEqual({
    location: { path: 'Shed › Bench' },
    tags: ['tall', 'scented'],
    extraFields: [],
  });
  expect([await valuesOf(ivy), await fields('name')]).toEqual([asFields({ Where: 'Patio' }), [{ name: 'Where' }]]);
});

test('a column that is filled in only a few rows of a long sheet still gets its kind', async () => {
  const rows = Array.from({ length: 215 }, (_, at) => `Orchid ${at};${at === 7 || at === 101 ? '35 €' : ''}`);
  const { columns } = await importFile(owner, ['Name;Asking', ...rows].join('\n'), 'dryRun=true');
  expect(columns[1]).toMatchObject({ kind: 'MONEY', examples: ['35 €'] });
});

test("a starter set's prices are in the currency that the collection uses", async () => {
  await mutate(owner, 'createField(input: { name: "Paid", kind: MONEY, unit: "€" })');
  await mutate(owner, 'addStarterFields(set: HOUSEPLANTS)');
  expect(await fields('unit')).toEqual(['€', '€', 'cm', null, null].map((unit) => ({ unit })));
});

test('an import proposes kinds, an export has real numbers and dates, and that comes back unchanged', async () => {
  const rows = Array.from({ length: 9 }, (_, at) =>
    [
      `Orchid ${at}`,
      at ? `${at},50 €` : 'gift',
      `${at + 20} cm`,
      `${at + 13}.04.2024`,
      at % 2 ? 'ja' : 'nein',
      at % 3 ? 'Bark' : 'Moss',
      `00${at}`,
      `https://example.org/${at}`,
      '2019?',
    ].join(';'),
  );
  const sheet = ['Name;Preis;Spike;Last bloomed;Scented;Medium;Tag code;Page;Acquired', ...rows].join('\n');
  const kinds = async (query: string) =>
    (await importFile(owner, sheet, query)).columns.map(({ kind }: { kind?: string }) => kind);
  expect(await kinds('dryRun=true')).toEqual([
    undefined,
    'MONEY',
    'NUMBER',
    'DATE',
    'YES_NO',
    'CHOICE',
    'TEXT',
    'LINK',
    undefined,
  ]);
  const { id } = await importFile(owner, sheet, 'kinds=,,,,,,,TEXT');
  expect(await fields('name kind unit choices')).toMatchObject([
    { name: 'Preis', unit: '€' },
    { unit: 'cm' },
    {},
    {},
    { choices: ['Bark', 'Moss'] },
    {},
    { name: 'Page', kind: 'TEXT' },
  ]);
  expect(String(await exportFile(owner, 'plants.csv'))).toContain(',2019?,,,,,1.5,21,2024-04-14,ja,');
  for (const file of ['plants.csv', 'plants.xlsx']) {
    expect(await importFile(owner, await exportFile(owner, file))).toMatchObject({ unchanged: 9, problems: [] });
  }
  await owner.rest('DELETE', `/imports/${id}`);
  expect(await fields()).toEqual([]);
});

test('a field is private until it is marked public, and is inherited if it says so', async () => {
  await mutate(owner, 'addStarterFields(set: ORCHIDS)');
  const plant = await add('Vanda', { Award: 'AM/AOS', 'Price paid': '4321' });
  const page = async () => (await owner.fetch(`/plant/${plant.qrCodeId}`, { headers: { Authorization: '' } })).text();
  expect(await page()).not.toContain('AM/AOS');
  await update('Award', '{ isPublic: true }');
  expect(await page()).toContain('AM/AOS');
  expect(await page()).not.toContain('4321');
  expect((await owner.rest('GET', `/plants/public/${plant.qrCodeId}`)).fields).toEqual(asFields({ Award: 'AM/AOS' }));

  const raise = (method: string) =>
    mutate(
      owner,
      `propagatePlant(id: "${plant.id}", input: { method: ${method}, count: 1 })`,
      '{ extraFields { name } }',
    );
  expect([await raise('CUTTINGS'), await raise('SOW')]).toEqual([
    [{ extraFields: [{ name: 'Award' }] }],
    [{ extraFields: [] }],
  ]);
});

test('a partial date leaves plantedDate null, and outlasts a program that sends that null back', async () => {
  const plant = await add('Fig', {}, { plantedDate: '2020-01-02' });
  const dates = () => read(owner, plant, 'plantedDate plantedAbout acquiredDate');
  await change(owner, plant, { plantedAbout: 'March 2021', acquiredDate: '2019 ?' });
  await owner.rest('PUT', `/plants/${plant.id}`, { plantedDate: null });
  expect(await dates()).toEqual({ plantedDate: null, plantedAbout: '2021-03', acquiredDate: '2019?' });
  await change(owner, plant, { plantedAbout: '4 March 2021' });
  expect(await dates()).toMatchObject({ plantedDate: '2021-03-04', plantedAbout: null });
  await expect(change(owner, plant, { acquiredDate: '2150' })).rejects.toThrow('cannot be in the future');
  await expect(change(owner, plant, { plantedAbout: 'spring' })).rejects.toThrow('Not a date');
});

test('a partial date counts for Season Grower only if it has a month', async () => {
  const earned = async () =>
    JSON.stringify(await owner.rest('POST', `/badges/evaluate/${owner.user.id}`)).includes('season-grower');
  for (const plantedAbout of ['April 2021', 'July 2021', 'October 2021']) await add('Fig', {}, { plantedAbout });
  const plant = await add('Ivy', {}, { plantedAbout: '2021' });
  expect(await earned()).toBe(false);
  await change(owner, plant, { plantedAbout: 'January 2021' });
  expect(await earned()).toBe(true);
});

test('a pattern numbers plants and their cuttings, and passes over a number that is in the bin', async () => {
  const year = new Date().getUTCFullYear();
  const pattern = (text: string) =>
    mutate(owner, `updateCollection(input: { numberPattern: "${text}" })`, '{ nextNumber }');
  await expect(pattern('{year}')).rejects.toThrow('A pattern needs one run of # for the count, as in {year}.####');
  const binned = await add('Old', {}, { number: `${year}.0011` });
  await remove(owner, 'plants', binned);
  expect(await pattern('{year}.####')).toEqual({ nextNumber: `${year}.0012` });
  const [fig, ivy] = await Promise.all([add('Fig'), add('Ivy')]);
  expect([fig.number, ivy.number].sort()).toEqual([`${year}.0012`, `${year}.0013`]);

  const cut = ({ id }: { id: string }) =>
    mutate(owner, `propagatePlant(id: "${id}", input: { method: CUTTINGS, count: 1 })`, '{ id number }');
  const [first] = await cut(fig);
  expect([first.number, (await cut(first))[0].number]).toEqual([`${fig.number}/1`, `${fig.number}/2`]);
});

test('a plant that is identified again is found by its former name', async () => {
  const [wrong, right] = [await owner.findVariety('peppermint'), await owner.findVariety('spearmint')];
  const plant = await add('Pot by the door', {}, { plantVarietyId: wrong.id });
  await change(owner, plant, { plantVarietyId: right.id });
  expect(await names('filter: { search: "piperita" }')).toEqual(['Pot by the door']);
  await revertLast();
  expect(await read(owner, plant, 'formerNames')).toEqual({ formerNames: [] });
});

test('a column of years holds dates, and one of other numbers does not', async () => {
  const { columns } = await importFile(owner, 'Name,Bloom,Altitude\nFig,2024,1750\nIvy,1999,2100', 'dryRun=true');
  expect(columns).toMatchObject([{}, { kind: 'DATE' }, { kind: 'NUMBER' }]);
});

test('a label shows a field only when it is asked to', async () => {
  const [awarded, plain] = [await add('Vanda', { Award: 'AM/AOS' }), await add('Vanda')];
  const picture = async ({ id }: { id: string }, ownFields = '[]') =>
    (
      await owner.graphql(
        `{ labelPreview(input: { stock: "avery-5160", plantIds: ["${id}"], ownFields: ${ownFields} }) { svg } }`,
      )
    ).labelPreview.svg;
  expect((await picture(awarded, '["Award"]')).length).toBeGreaterThan((await picture(awarded)).length);
  expect(await picture(plain, '["Award"]')).toBe(await picture(plain));
});
