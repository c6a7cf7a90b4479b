import { randomUUID } from 'node:crypto';
import { type Gardener, PASSWORD, signUp } from './support/client';
import { plainImage, uploadPhoto } from './support/photos';
import { spawnServer } from './support/program';
import { tokenOf } from './support/sharing';
import { freshStorage } from './support/storage';
import { zipped } from './support/transfer';

// A real process with a small heap: one that takes in what it should refuse dies, and every later test fails.
const HEAP_MB = 160;
const MB = 2 ** 20;

let storage: Awaited<ReturnType<typeof freshStorage>>;
let server: Awaited<ReturnType<typeof spawnServer>>;
let gardener: Gardener;
let plantId: string;

beforeAll(async () => {
  storage = await freshStorage();
  const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB}`;
  server = await spawnServer({ ...storage.settings, NODE_OPTIONS, MAX_IMPORT_MB: '21', LOG_LEVEL: 'debug' });
  gardener = await signUp(server.origin, server.inviteCode);
  plantId = (await gardener.addPlant()).id;
});

afterAll(async () => {
  await server.stop();
  await storage.remove();
});

const ids = (count: number) => Array.from({ length: count }, () => randomUUID());
const importing = async (file: string | Uint8Array | Promise<Uint8Array>) =>
  (await gardener.call('POST', '/imports', Buffer.from(await file))).error;
const asking = async (query: string, variables?: object) => (await gardener.ask(query, variables)).message;

const workbook = (parts: Record<string, string>) =>
  zipped({
    'xl/workbook.xml': '<workbook><sheet name="A" r:id="1"/></workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="1" Target="a.xml"/></Relationships>',
    ...parts,
  });
const collection = (varieties: string) =>
  zipped({ 'collection.json': '{"format": "sprigbook-collection", "version": 1}', 'varieties.jsonl': varieties });

/** Changes the unpacked size that a zip declares for its last file. */
async function declaring(size: number, zip: Promise<Buffer>) {
  const bytes = await zip;
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  return bytes;
}

async function photoOf144Megapixels() {
  const bytes = await plainImage().jpeg().toBuffer();
  const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  for (const side of [5, 7]) bytes.writeUInt16BE(12_000, frameHeader + side);
  return bytes;
}

const doubling = Array.from({ length: 40 }, (_, n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

test.each<[string, () => Promise<string>, RegExp]>([
  [
    'a REST body past 1 MB',
    async () => (await gardener.call('POST', '/plants', Buffer.from(`[${'{},'.repeat(5 * MB)}0]`))).error,
    /larger than 1 MB/,
  ],
  ['a GraphQL body past 1 MB', () => asking('{ me { id } }', { a: 'a'.repeat(MB) }), /larger than 1 MB/],
  ['depth 13', () => asking(`{ plants { items { ${'parent { '.repeat(10)} id ${'}'.repeat(13)}`), /depth/i],
  ['100,000 brackets', () => asking('{ a '.repeat(100_000)), /tokens|nested too deeply/],
  [
    'pages within pages',
    () => asking('{ plants(limit: 200) { items { photos(limit: 200) { items { id width height } } } } }'),
    /This query costs/,
  ],
  [
    'fragments that double 40 times',
    () => asking(`{ ...F0 } ${doubling.join(' ')} fragment F40 on Query { me { id } }`),
    /./,
  ],
  ['a photo past 30 MB', async () => (await uploadPhoto(gardener, plantId, Buffer.alloc(31 * MB))).error, /30 MB/],
  [
    'a photo past 100 megapixels',
    async () => (await uploadPhoto(gardener, plantId, await photoOf144Megapixels())).error,
    /100 megapixels/,
  ],
  ['a spreadsheet past 20 MB', () => importing(Buffer.alloc(20 * MB + 1, 'a')), /larger than 20 MB/],
  ['5 million rows', () => importing(`Name\n${'a\n'.repeat(5_000_000)}`), /more than 100,000 rows/],
  ['a row of 19 million cells', () => importing(`Name,Notes\na${','.repeat(19 * MB)}a`), /1,000 columns|too long/],
  ['a workbook past 200 MB unpacked', () => importing(declaring(201 * MB, workbook({ 'xl/a.xml': '<a/>' }))), /200 MB/],
  [
    'a workbook that understates its size',
    () => importing(declaring(100, workbook({ 'xl/a.xml': `<a>${' '.repeat(MB)}</a>` }))),
    /too many bytes/,
  ],
  ['tags nested 2 million deep', () => importing(workbook({ 'xl/a.xml': '<a>'.repeat(2 * MB) })), /nested too deeply/],
  ['one endless text', () => importing(workbook({ 'xl/a.xml': `<a>${'a'.repeat(2 * MB)}` })), /longer than 1 MB/],
  ['a collection past 200 MB of records', () => importing(declaring(201 * MB, collection('{}'))), /200 MB/],
  [
    'a record of 5 million objects',
    () => importing(collection(`[${'{},'.repeat(5 * MB)}0]`)),
    /record 1: it is too long/,
  ],
  [
    'a zip past MAX_IMPORT_MB',
    () => importing(Buffer.concat([Buffer.from('PK\x03\x04'), Buffer.alloc(21 * MB)])),
    /limit of 21 MB/,
  ],
  [
    '5,001 labels',
    async () => (await gardener.call('POST', '/labels/pdf', { stock: 'avery-5160', blanks: 5001 })).error,
    /5,000/,
  ],
  [
    '5,001 plants in a bulk action',
    () => asking('mutation ($ids: [ID!]!) { deletePlants(ids: $ids) }', { ids: ids(5001) }),
    /at most 5000/,
  ],
  [
    '5,001 tasks in a bulk action',
    () => asking('mutation ($ids: [ID!]!) { deleteTasks(ids: $ids) }', { ids: ids(5001) }),
    /at most 5000/,
  ],
])('refuses %s', async (_, send, message) => {
  expect(await send()).toMatch(message);
  expect((await gardener.call('GET', '/auth/me')).status).toBe(200);
});

test('cells made to keep a pattern searching for hours are read at once', async () => {
  const file = `Name,Genus,Tags\naaaaaaab. alba,${'a'.repeat(390)},\nFern,,"a,${'\n'.repeat(2_000_000)},a"`;
  expect(await importing(file)).toMatch(/Row 3, column Tags: Field value too long/);
});

test('no password or token reaches the log', async () => {
  const program = await tokenOf(gardener);
  await program.rest('GET', '/auth/me');
  const { link, feed } = await gardener.graphql(
    `mutation { link: createResetLink(userId: "${gardener.user.id}") { url } feed: createCalendarFeed { url } }`,
  );
  const [resetToken, feedToken] = [link.url, feed.url].map((url) => /[\w-]{43}/.exec(url)![0]);
  expect((await program.fetch(new URL(feed.url).pathname)).status).toBe(200);
  await gardener.rest('POST', '/auth/reset-password', { token: resetToken, password: PASSWORD });

  const { stdout, stderr } = await server.stop();
  expect(stderr).toContain('/api/auth/reset-password');
  for (const secret of [PASSWORD, gardener.token, program.token, resetToken, feedToken]) {
    expect(stdout + stderr).not.toContain(secret);
  }
});
