import { useServer } from './support/server';
import { randomUUID } from 'node:crypto';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
beforeEach(async () => {
  gardener = await server.gardener();
});

const list = (query = '') => gardener.rest('GET', `/plants/my-plants?${query}`);
const names = async (query = '') =>
  (await list(query)).plants.map((plant: { displayName: string }) => plant.displayName);

describe('plants', () => {
  test('come back with variety, species, genus, source and a QR id, alike over REST and GraphQL', async () => {
    const variety = await gardener.findVariety('snake plant');
    const source = await gardener.addSource({ name: 'Hollow Lane', type: 'NURSERY' });
    const body = {
      displayName: 'Spike',
      plantVarietyId: variety.id,
      sourceId: source.id,
      notes: 'n',
      plantedDate: '2024-03-23',
    };
    const { status, data } = await gardener.call('POST', '/plants', body);
    const taxa = {
      variety: { species: { name: 'trifasciata', genus: { name: 'Dracaena' } } },
      source: { name: 'Hollow Lane' },
    };
    expect([status, data]).toMatchObject([
      201,
      { ...body, ...taxa, plantedDate: '2024-03-23T00:00:00.000Z', number: '1' },
    ]);
    expect(data.qrCodeId).toMatch(/^[0-9A-HJKMNP-TV-Z]{16}$/);

    const { plant } = await gardener.graphql(
      `{ plant(id: "${data.id}") { plantedDate qrCodeId source { name } variety { species { name genus { name } } } } }`,
    );
    expect(plant).toEqual({ ...taxa, plantedDate: '2024-03-23', qrCodeId: data.qrCodeId });
  });

  test('an absent field is kept and null clears it', async () => {
    const { id } = await gardener.addPlant({ notes: 'kept', plantedDate: '2020-01-01', tags: ['a'] });
    expect(await gardener.rest('PUT', `/plants/${id}`, { plantedDate: null, tags: null })).toMatchObject({
      notes: 'kept',
      plantedDate: null,
      tags: [],
    });
    expect((await gardener.call('PUT', `/plants/${id}`, { displayName: null })).error).toBe('Display name is required');
    const { updatePlant } = await gardener.graphql(
      `mutation { updatePlant(id: "${id}", input: { quantity: 3 }) { notes displayName } }`,
    );
    expect(updatePlant).toEqual({ notes: 'kept', displayName: 'A plant' });
  });

  test.each([
    [{ displayName: '  ' }, 'Display name is required'],
    [{ displayName: '🌱'.repeat(256) }, 'Display name too long'],
    [{ displayName: 7 }, 'Display name must be text'],
    [{ displayName: 'a\0b' }, 'Text contains a character that cannot be stored'],
    [{ displayName: 'a\ud800' }, 'Text contains a character that cannot be stored'],
    [{ notes: 'n'.repeat(1001) }, 'Notes too long'],
    [{ plantedDate: '2023-02-30' }, 'Invalid date'],
    [{ plantedDate: '2999-01-01' }, 'Planted date cannot be in the future'],
    [{ quantity: 1.5 }, 'Quantity must be a whole number from 0 to 1000000'],
    [{ tags: 'one' }, 'Tags must be a list'],
    [{ extraFields: [null] }, 'Extra fields must be an object'],
  ])('refuse %j', async (fields, message) => {
    const answer = await gardener.call('POST', '/plants', { displayName: 'x', ...fields });
    expect(answer).toMatchObject({ status: 400, error: message, details: [{ path: Object.keys(fields)[0], message }] });
  });

  test('a failure has ids and values beside its English', async () => {
    const input = { displayName: '', quantity: -1 };
    const quantity = { label: { id: 'Quantity' }, min: 0, max: 1_000_000 };
    const ids = {
      id: 'Display name is required',
      fieldMessages: [
        { path: 'displayName', id: 'Display name is required' },
        { path: 'quantity', id: '{label} must be a whole number from {min} to {max}', values: quantity },
      ],
    };
    const { errors } = await gardener.ask(
      'mutation ($input: CreatePlantInput!) { createPlant(input: $input) { id } }',
      { input },
    );
    expect(errors[0].extensions).toMatchObject(ids);
    expect(errors[0].extensions.fields[1].message).toBe('Quantity must be a whole number from 0 to 1000000');
    expect(await gardener.call('POST', '/plants', input)).toMatchObject(ids);
  });

  test('GraphQL puts field problems in extensions.fields', async () => {
    const { errors } = await gardener.ask(
      'mutation { createPlant(input: { displayName: "", extraFields: [{ name: "", value: "" }] }) { id } }',
    );
    expect(errors[0].extensions.fields).toEqual([
      { path: 'displayName', message: 'Display name is required' },
      { path: 'extraFields.0.name', message: 'Field name is required' },
    ]);
  });

  test('odd names come back unchanged', async () => {
    for (const displayName of [`May's "<b>fern</b>" 🌿 \\ $1`, '🌱'.repeat(255)]) {
      const { id } = await gardener.addPlant({ displayName });
      expect((await gardener.rest('PUT', `/plants/${id}`, { notes: displayName })).displayName).toBe(displayName);
    }
  });

  test("today is the gardener's today", async () => {
    server.setTime('2030-06-01T10:30:00Z');
    const east = await server.gardener({ timeZone: 'Pacific/Kiritimati' });
    const west = await server.gardener({ timeZone: 'Pacific/Pago_Pago' });
    const status = async (who: Gardener, plantedDate: string) =>
      (await who.call('POST', '/plants', { displayName: 'x', plantedDate })).status;
    expect([
      await status(east, '2030-06-02'),
      await status(west, '2030-05-31'),
      await status(west, '2030-06-01'),
    ]).toEqual([201, 201, 400]);
  });

  test('numbers count up in each collection, even at once, and skip those that the gardener took', async () => {
    await gardener.addPlant({ number: '2' });
    const plants = await Promise.all(Array.from({ length: 6 }, () => gardener.addPlant()));
    expect(plants.map((plant) => plant.number).sort()).toEqual(['1', '3', '4', '5', '6', '7']);
  });

  test('a save over a version that has since changed is refused', async () => {
    const { id, version } = await gardener.addPlant();
    const save = (notes: string) => gardener.call('PUT', `/plants/${id}`, { notes, expectedVersion: version });
    expect((await Promise.all([save('a'), save('b')])).map((answer) => answer.status).sort()).toEqual([200, 409]);
  });

  test('none can be its own ancestor, and deleting a parent keeps its offspring', async () => {
    const parent = await gardener.addPlant();
    const child = await gardener.addPlant({ parentId: parent.id });
    for (const parentId of [parent.id, child.id]) {
      expect((await gardener.call('PUT', `/plants/${parent.id}`, { parentId })).error).toBe(
        'A plant cannot be its own ancestor',
      );
    }
    await gardener.rest('DELETE', `/plants/${parent.id}`);
    expect((await gardener.rest('GET', `/plants/${child.id}`)).parentId).toBeNull();
  });
});

describe('the list', () => {
  test('sorts as a person expects, and pages', async () => {
    for (const displayName of ['Tray 10', 'fig', 'Étagère', 'Tray 2', 'Apple'])
      await gardener.addPlant({ displayName });
    expect(await names('sortBy=displayName&sortOrder=asc')).toEqual(['Apple', 'Étagère', 'fig', 'Tray 2', 'Tray 10']);
    expect(await names('limit=2&offset=1')).toEqual(['Tray 2', 'Étagère']);
    expect(await list('limit=2&offset=90')).toEqual({ plants: [], total: 5, limit: 2, offset: 90 });
    expect([(await list()).limit, (await list('limit=999')).limit]).toEqual([50, 200]);
  });

  test('search ignores case, accents and curly quotes, and takes % and _ as they are', async () => {
    for (const displayName of ['Épinard', 'May’s fern', '50% shade']) await gardener.addPlant({ displayName });
    await gardener.addPlant({ displayName: 'Spike', plantVarietyId: (await gardener.findVariety('snake plant')).id });
    const found = await Promise.all(
      ['EPINARD', "fern may's", '%', '_', 'sansevieria'].map((text) => names(`search=${encodeURIComponent(text)}`)),
    );
    expect(found).toEqual([['Épinard'], ['May’s fern'], ['50% shade'], [], ['Spike']]);
  });

  test.each([
    'offset=-1',
    'offset=99999999999999999999',
    'limit=ten',
    'sortBy=password',
    'search=%00',
    'search=a&search=b',
  ])('refuses %s', async (query) =>
    expect((await gardener.call('GET', `/plants/my-plants?${query}`)).status).toBe(400),
  );
});

describe("other people's records", () => {
  test('answer exactly like missing and malformed ones, also inside an input', async () => {
    const other = await server.gardener();
    const [plant, source] = [await other.addPlant(), await other.addSource()];
    const answers = async (plantId: string, sourceId: string) =>
      [
        await gardener.call('GET', `/plants/${plantId}`),
        await gardener.call('POST', '/plants', { displayName: 'x', sourceId }),
        await gardener.call('POST', '/plants', { displayName: 'x', parentId: plantId }),
        await gardener.call('GET', `/plants/my-plants?sourceId=${sourceId}`),
      ].map((answer) => ({ ...answer, headers: null }));
    const foreign = await answers(plant.id, source.id);
    expect(foreign.map((answer) => answer.status)).toEqual([404, 404, 404, 200]);
    expect(await answers(randomUUID(), randomUUID())).toEqual(foreign);
    expect(await answers('1', 'x')).toEqual(foreign);
  });

  test('one in a bulk action means that nothing changes', async () => {
    const ids = [(await gardener.addPlant()).id, (await (await server.gardener()).addPlant()).id];
    expect((await gardener.ask('mutation ($ids: [ID!]!) { deletePlants(ids: $ids) }', { ids })).code).toBe('NOT_FOUND');
    expect((await list()).total).toBe(1);
  });

  test('collectionId, qrCodeId and id in a body have no effect', async () => {
    const other = await server.gardener();
    const { id, qrCodeId } = await other.addPlant();
    const { collectionId } = (await other.graphql(`{ plant(id: "${id}") { collectionId } }`)).plant;
    const made = await gardener.addPlant({ id, qrCodeId, collectionId });
    await gardener.rest('PUT', `/plants/${made.id}`, { id, qrCodeId, collectionId });
    expect((await list()).plants).toMatchObject([{ id: made.id, qrCodeId: made.qrCodeId }]);
    expect(made.qrCodeId).not.toBe(qrCodeId);
  });
});

describe('sources', () => {
  test('default to a nursery with no website, and are searched and filtered', async () => {
    expect(await gardener.rest('POST', '/sources', { name: 'Pépinière', website: '' })).toMatchObject({
      type: 'NURSERY',
      website: null,
      qrCodeId: null,
    });
    await gardener.addSource({ name: 'Seeds', type: 'SEED_COMPANY' });
    expect(await gardener.rest('GET', '/sources?search=pepiniere')).toMatchObject({
      sources: [{ name: 'Pépinière' }],
      total: 1,
      limit: 50,
      offset: 0,
    });
    expect((await gardener.rest('GET', '/sources?type=SEED_COMPANY')).sources).toMatchObject([{ name: 'Seeds' }]);
    expect((await gardener.rest('GET', '/sources?sortBy=name&sortOrder=desc')).sources[0].name).toBe('Seeds');
  });

  test.each([
    [{ name: '' }, 'Name is required'],
    [{ name: 'n'.repeat(256) }, 'Name too long'],
    [{ website: 'javascript:alert(1)' }, 'Invalid URL'],
    [{ website: 'ftp://example.org' }, 'Invalid URL'],
    [{ website: 'example.org' }, 'Invalid URL'],
  ])('refuse %j', async (fields, error) => {
    expect(await gardener.call('POST', '/sources', { name: 'x', ...fields })).toMatchObject({ status: 400, error });
  });

  test('deleting one keeps its plants', async () => {
    const source = await gardener.addSource();
    const { id } = await gardener.addPlant({ sourceId: source.id });
    await gardener.rest('DELETE', `/sources/${source.id}`);
    expect(await gardener.rest('GET', `/plants/${id}`)).toMatchObject({ sourceId: null, source: null });
  });

  test.each(['/sources', '/plants/my-plants'])('%s names the sort parameter that is wrong', async (path) => {
    expect((await gardener.call('GET', `${path}?sortBy=x`)).error).toMatch(/^Sort field must be one of: NAME, /);
    expect((await gardener.call('GET', `${path}?sortOrder=x`)).error).toBe('Sort order must be one of: ASC, DESC');
  });

  test('a QR code is answered with 201 when it is made, and 200 after that', async () => {
    const path = `/sources/${(await gardener.addSource()).id}/qrcode`;
    expect((await gardener.call('POST', path)).status).toBe(201);
    expect((await gardener.call('POST', path)).status).toBe(200);
  });

  test('asking for a QR code again, even at once, gives the same one', async () => {
    const { id } = await gardener.addSource();
    const codes = await Promise.all([1, 2, 3].map(() => gardener.rest('POST', `/sources/${id}/qrcode`)));
    expect(new Set(codes.map((code) => code.url)).size).toBe(1);
  });
});

test('a duplicate has the same details, and a name, number and label of its own', async () => {
  const gardener = await server.gardener();
  const details = { notes: 'Tall', tags: ['red'], quantity: 3, extraFields: [{ name: 'Pot', value: 'clay' }] };
  const original = await gardener.addPlant({ displayName: 'Fig', ...details });
  const duplicate = async ({ id }: { id: string }) =>
    (
      await gardener.graphql(`mutation { duplicatePlant(id: "${id}") {
        id displayName number qrCodeId notes tags quantity extraFields { name value } } }`)
    ).duplicatePlant;
  const copy = await duplicate(original);
  expect(copy).toMatchObject({ ...details, displayName: 'Fig (2)', number: '2' });
  expect(copy.qrCodeId).not.toBe(original.qrCodeId);
  expect(await duplicate(copy)).toMatchObject({ displayName: 'Fig (3)', number: '3' });
});
