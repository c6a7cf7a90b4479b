import { useServer } from './support/server';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { logCare } from './support/care';
import { Client, type Gardener } from './support/client';
import { importFile } from './support/transfer';

const server = useServer({ PUBLIC_URL: 'https://plants.example.org' });
let gardener: Gardener;
beforeAll(async () => {
  gardener = await server.gardener({ email: 'marker@example.org', name: 'MARKER', username: 'marker' });
});

async function page(path: string, client = server.stranger()) {
  const answer = await client.fetch(path);
  return { status: answer.status, text: await answer.text() };
}

describe("a plant's page", () => {
  test('holds the content in its first HTML, and nothing private', async () => {
    const source = await gardener.addSource({ name: 'Hollow Lane', type: 'NURSERY' });
    const { createLocation } = await gardener.graphql('mutation { createLocation(input: { name: "MARKER" }) { id } }');
    const plant = await gardener.addPlant({
      locationId: createLocation.id,
      displayName: 'Spike',
      plantVarietyId: (await gardener.findVariety("snake plant 'Laurentii'")).id,
      sourceId: source.id,
      plantedDate: '2024-03-23',
      publicNote: 'Do touch.',
      notes: 'MARKER',
      tags: ['MARKER'],
      extraFields: [{ name: 'MARKER', value: 'MARKER' }],
    });
    await logCare(gardener, [plant], { note: 'MARKER' });
    const { status, text } = await page(`/plant/${plant.qrCodeId.toLowerCase()}`);
    expect(status).toBe(200);
    for (const shown of [
      '<title>Spike',
      '<i>Dracaena trifasciata</i> &#39;Laurentii&#39;',
      '23 March 2024',
      'Do touch.',
      'Hollow Lane',
      'Indoor',
    ]) {
      expect(text).toContain(shown);
    }

    const data = await server.stranger().rest('GET', `/plants/public/${plant.qrCodeId}`);
    expect(data).toMatchObject({
      displayName: 'Spike',
      source: { name: 'Hollow Lane' },
      plantedDate: '2024-03-23T00:00:00.000Z',
    });
    expect(text + JSON.stringify(data)).not.toMatch(
      new RegExp(['marker', plant.id, source.id, gardener.user.id].join('|'), 'i'),
    );
  });

  test('does not name a personal collection', async () => {
    const source = await gardener.addSource({ name: 'MARKER', type: 'PERSONAL_COLLECTION' });
    const { qrCodeId } = await gardener.addPlant({ sourceId: source.id });
    expect((await page(`/plant/${qrCodeId}`)).text).not.toContain('MARKER');
    expect((await server.stranger().rest('GET', `/plants/public/${qrCodeId}`)).source).toBeNull();
  });

  test("keeps the gardener's text as text", async () => {
    const text = '"></title><script>alert(1)</script>';
    const { qrCodeId } = await gardener.addPlant({ displayName: text, publicNote: text });
    expect((await page(`/plant/${qrCodeId}`)).text).not.toContain('<script>');
  });

  test('switched off, deleted and unknown are the same friendly 404', async () => {
    const [hidden, deleted] = [await gardener.addPlant({ isPublic: false }), await gardener.addPlant()];
    await gardener.rest('DELETE', `/plants/${deleted.id}`);
    const unknown = await page('/plant/0000000000000000');
    expect(unknown).toEqual({ status: 404, text: expect.stringContaining('Label not found') });
    for (const id of [hidden.qrCodeId, deleted.qrCodeId, 'x%00']) expect(await page(`/plant/${id}`)).toEqual(unknown);
    expect((await gardener.call('GET', `/plants/public/${deleted.qrCodeId}`)).status).toBe(404);
  });

  test("a camera on one's own blanks and private plants is no guessing, but unknown ids are", async () => {
    const [open, hidden] = [await gardener.addPlant(), await gardener.addPlant({ isPublic: false })];
    const csv = await gardener.fetch('/api/labels/csv', { method: 'POST', body: JSON.stringify({ blanks: 1 }) });
    const blank = /\/plant\/(\w{16})/.exec(await csv.text())![1]!;
    const phone = server.stranger();
    async function statusAfter61(id: string) {
      for (let scans = 0; scans < 61; scans++) await phone.fetch(`/plant/${id}`);
      return (await phone.fetch(`/plant/${open.qrCodeId}`)).status;
    }
    expect([await statusAfter61(blank), await statusAfter61(hidden.qrCodeId)]).toEqual([200, 200]);
    expect(await statusAfter61('0000000000000000')).toBe(429);
  });

  test('a member is told where to go, even for a private plant; a stale token changes nothing', async () => {
    const [open, hidden] = [await gardener.addPlant(), await gardener.addPlant({ isPublic: false })];
    expect((await gardener.rest('GET', `/plants/public/${hidden.qrCodeId}`)).appPath).toBe(`/plants/${hidden.id}`);
    for (const client of [await server.gardener(), new Client(server.origin, 'stale')]) {
      expect(await client.rest('GET', `/plants/public/${open.qrCodeId}`)).not.toHaveProperty('appPath');
      expect((await client.call('GET', `/plants/public/${hidden.qrCodeId}`)).status).toBe(404);
    }
  });
});

test("a source's page shows its name, type and website", async () => {
  const { id } = await gardener.addSource({
    name: 'Riverside',
    type: 'LOCAL_GARDEN_CENTER',
    website: 'https://riverside.example',
  });
  const { qrCodeId, url } = await gardener.rest('POST', `/sources/${id}/qrcode`);
  expect(url).toBe(`https://plants.example.org/source/${qrCodeId}`);
  expect((await page(`/source/${qrCodeId}`)).text).toMatch(
    /Riverside.*Garden Center.*href="https:\/\/riverside\.example"/s,
  );
  expect((await page(`/plant/${qrCodeId}`)).status).toBe(404);
});

test("a source's website is never visited", async () => {
  let visits = 0;
  const site = createServer((socket) => {
    visits += 1;
    socket.destroy();
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const website = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
  const { id } = await gardener.addSource({ website });
  const { qrCodeId } = await gardener.rest('POST', `/sources/${id}/qrcode`);
  expect((await page(`/source/${qrCodeId}`)).text).toContain(website);
  await importFile(gardener, `Name,Source,Source website,Photo\nFern,Stall,${website},${website}`);
  await server.settled();
  await once(site.close(), 'close');
  expect(visits).toBe(0);
});

describe('the HTTP edge', () => {
  test('addresses come from PUBLIC_URL, whatever a proxy says', async () => {
    const { id, qrCodeId } = await gardener.addPlant();
    const answer = await gardener.fetch(`/api/plants/${id}/qrcode`, { headers: { 'X-Forwarded-Host': 'inner:4000' } });
    expect(await answer.json()).toMatchObject({
      data: { qrCodeId, url: `https://plants.example.org/plant/${qrCodeId}` },
    });
  });

  test('broken JSON, a huge body and an unknown path get the envelope', async () => {
    const answers = [
      await gardener.call('POST', '/plants', Buffer.from('{"displayName":')),
      await gardener.call('POST', '/plants', [1]),
      await gardener.call('POST', '/plants', { notes: 'n'.repeat(1_100_000) }),
      await gardener.call('GET', '/nothing/here'),
      await gardener.call('GET', '/plants/%E0%A4%A'),
    ];
    expect(answers.map((answer) => answer.status)).toEqual([400, 400, 413, 404, 404]);
  });

  test('GraphQL refuses depth past 12 and a cost far above any screen', async () => {
    const nested = (depth: number) => `{ plants { items { ${'parent { '.repeat(depth - 3)} id ${'}'.repeat(depth)}`;
    expect([(await gardener.ask(nested(12))).status, (await gardener.ask(nested(13))).status]).toEqual([200, 400]);
    const pages = Array.from({ length: 150 }, (_, n) => `p${n}: plants(limit: $limit) { items { id notes number } }`);
    expect((await gardener.ask(`query ($limit: Int) { ${pages.join(' ')} }`, { limit: 200 })).code).toBe('TOO_LARGE');
    expect((await gardener.ask('query ($limit: Int) { plants(limit: $limit) { total } }', { limit: 'x' })).code).toBe(
      'BAD_USER_INPUT',
    );
  });

  test('an unforeseen fault gives the default message and a request id, and no SQL', async () => {
    await server.start({ LOG_LEVEL: 'silent' });
    await server.ctx.db.query('ALTER TABLE plant RENAME TO gone');
    const [rest, graphql] = [
      await gardener.call('GET', '/plants/my-plants'),
      await gardener.ask('{ plants { total } }'),
    ];
    await server.ctx.db.query('ALTER TABLE gone RENAME TO plant');
    expect(rest).toMatchObject({
      status: 500,
      error: 'Failed to fetch plants',
      details: { requestId: rest.headers.get('X-Request-Id') },
    });
    expect(graphql).toMatchObject({ code: 'INTERNAL_SERVER_ERROR', message: 'Failed to fetch plants' });
    expect(JSON.stringify(graphql)).not.toMatch(/relation|SELECT|stack/);
  });

  test.each([
    ['https://plants.example.org', true],
    ['http://192.168.1.20:4000', false],
  ])('at %s, demanding https is %s', async (PUBLIC_URL, demands) => {
    await server.start({ PUBLIC_URL });
    const { headers } = await server.stranger().fetch('/plant/x');
    expect(headers.get('Content-Security-Policy')).toContain("script-src 'self';");
    expect(headers.get('Content-Security-Policy')!.includes('upgrade-insecure-requests')).toBe(demands);
    expect(headers.has('Strict-Transport-Security')).toBe(demands);
  });

  test('without TRUST_PROXY a forwarded address buys no more guesses', async () => {
    await server.start({ TRUST_PROXY: '' });
    const statuses = [];
    for (let tries = 0; tries < 11; tries++) {
      statuses.push(
        (await server.stranger().call('POST', '/auth/login', { email: 'a@example.org', password: 'x' })).status,
      );
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });
});
