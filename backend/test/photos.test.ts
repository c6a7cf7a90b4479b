import { useServer } from './support/server';
import { randomBytes, randomUUID } from 'node:crypto';
import { utimes } from 'node:fs/promises';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { MAX_PHOTO_BYTES } from '../src/contract/photos';
import { type Gardener, PASSWORD } from './support/client';
import { plainImage, uploadPhoto } from './support/photos';

const server = useServer();
let gardener: Gardener;
let plant: { id: string; qrCodeId: string };

beforeAll(async () => void (gardener = await server.gardener()));
beforeEach(async () => void (plant = await gardener.addPlant()));

const upload = (bytes?: Uint8Array, fields?: Record<string, string>) => uploadPhoto(gardener, plant.id, bytes, fields);
const bytesAt = async (url: string) => Buffer.from(await (await gardener.fetch(url)).arrayBuffer());
const today = () => server.ctx.now().toISOString().slice(0, 10);
const heic = () => readFile(path.join(__dirname, 'fixtures/portrait.heic'));
const album = async () =>
  (await gardener.graphql(`{ plant(id: "${plant.id}") { coverPhoto { id } photos { items { id } } } }`)).plant;

/** In the store and in the scratch folder. */
async function files() {
  const keys = await readdir(path.join(server.ctx.config.dataDir, 'scratch')).catch((): string[] => []);
  for await (const { key } of server.ctx.files.list()) keys.push(key);
  return keys.sort();
}

/** As a phone stores a portrait that is red above and blue below: on its side, with a tag to turn it. */
function phonePhoto(DateTimeOriginal = '2024:06:01 23:30:00') {
  return plainImage(1600, 800, 'blue')
    .composite([{ input: { create: { width: 800, height: 800, channels: 3, background: 'red' } }, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD2: { DateTimeOriginal }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } });
}

test.each([
  ['JPEG', () => phonePhoto().jpeg().toBuffer()],
  ['PNG', () => phonePhoto().png().toBuffer()],
  ['WebP', () => phonePhoto().webp().toBuffer()],
  ['AVIF', () => phonePhoto().avif({ effort: 0 }).toBuffer()],
  ['JPEG with no end marker', async () => (await phonePhoto().jpeg().toBuffer()).subarray(0, -2)],
  ['JPEG with a zone after its time', () => phonePhoto('2024:06:01 23:30:00-0700').jpeg().toBuffer()],
  ['HEIC', heic],
])('a portrait %s is upright in every size, dated by the camera and without EXIF', async (_format, make) => {
  const { status, data } = await upload(await make());
  expect([status, data.takenOn, data.height / data.width]).toEqual([201, '2024-06-01', 2]);
  for (const url of [data.url, data.previewUrl, data.thumbnailUrl]) {
    const image = sharp(await bytesAt(url));
    const { width, height, exif, xmp, orientation } = await image.metadata();
    expect([height / width, exif, xmp, orientation]).toEqual([2, undefined, undefined, undefined]);
    const pixels = await image.raw().toBuffer();
    const topRight = (width - 1) * 3;
    const bottomLeft = (height - 1) * width * 3;
    expect(Math.min(pixels[topRight]!, pixels[bottomLeft + 2]!)).toBeGreaterThan(200);
  }
});

test.each(['0000:00:00 00:00:00', '1970:01:01 00:00:00', '2999:01:01 12:00:00', 'last summer'])(
  'a camera date of %s gives way to today',
  async (date) => expect((await upload(await phonePhoto(date).jpeg().toBuffer())).data.takenOn).toBe(today()),
);

test('a 12 MB photo uploads at its full size', async () => {
  const noise = sharp(randomBytes(4032 * 3024 * 3), { raw: { width: 4032, height: 3024, channels: 3 } });
  const bytes = await noise.jpeg({ quality: 97 }).toBuffer();
  expect(bytes.length).toBeGreaterThan(12_000_000);
  expect((await upload(bytes)).data).toMatchObject({ width: 4032, height: 3024 });
});

test.each<[string, () => Buffer | Promise<Buffer>, number, RegExp]>([
  ['an empty file', () => Buffer.alloc(0), 400, /empty/],
  ['SVG', () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, /not a JPEG/],
  ['HTML', () => Buffer.from('<!doctype html><p>Hello'), 400, /not a JPEG/],
  ['half a JPEG', async () => (await phonePhoto().jpeg().toBuffer()).subarray(0, 4000), 400, /JPEG file is damaged/],
  ['half a HEIC', async () => (await heic()).subarray(0, 300), 400, /HEIC file is damaged/],
  ['one byte over 30 MB', () => Buffer.alloc(MAX_PHOTO_BYTES + 1), 413, /30 MB/],
  ['40 MB', () => Buffer.alloc(40 * 1024 * 1024), 413, /30 MB/],
  ['144 megapixels', claimingToBeHuge, 413, /100 megapixels/],
])('%s gets a message and leaves no file', async (_name, make, status, message) => {
  const before = await files();
  expect(await upload(await make())).toMatchObject({ status, error: expect.stringMatching(message) });
  expect(await files()).toEqual(before);
  expect((await album()).photos.items).toEqual([]);
});

async function claimingToBeHuge() {
  const bytes = await plainImage().jpeg().toBuffer();
  const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  bytes.writeUInt16BE(12_000, frameHeader + 5);
  bytes.writeUInt16BE(12_000, frameHeader + 7);
  return bytes;
}

test('a photo with any byte spoilt is stored or refused, never a fault', async () => {
  const good = await phonePhoto().jpeg().toBuffer();
  const spoilt = fc.asyncProperty(fc.nat(1500), fc.nat(255), async (at, value) => {
    const { status } = await upload(Buffer.from(good).fill(value, at, at + 1));
    expect([201, 400, 413]).toContain(status);
  });
  await fc.assert(spoilt, { seed: 1, numRuns: 15 });
});

test('a request that is not one file in a form is told what to send', async () => {
  const route = `/plants/${plant.id}/photos`;
  const before = await files();
  expect((await gardener.call('POST', route, {})).error).toMatch(/field named "file"/);
  const form = new FormData();
  for (const name of ['a.jpg', 'b.jpg']) form.append('file', new Blob(['x']), name);
  expect((await gardener.call('POST', route, form)).error).toBe('Send one photo at a time');
  const cutShort = await gardener.fetch(`/api${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'multipart/form-data; boundary=b' },
    body: '--b\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\nhalf',
  });
  expect(cutShort.status).toBe(400);
  expect(await files()).toEqual(before);
});

test('uploads with one client key add one photo, even at once', async () => {
  const before = await files();
  const answers = await Promise.all([1, 2, 3].map(() => upload(undefined, { clientKey: 'once' })));
  answers.push(await upload(undefined, { clientKey: 'once' }));
  expect(new Set(answers.map(({ data }) => data.id)).size).toBe(1);
  expect(await files()).toHaveLength(before.length + 3);
});

test('the first photo is the cover until another is chosen, and the timeline goes by date', async () => {
  const first = (await upload(undefined, { takenOn: '2024-05-01' })).data.id;
  const second = (await upload(undefined, { takenOn: '2024-06-01' })).data.id;
  expect(await album()).toEqual({ coverPhoto: { id: first }, photos: { items: [{ id: second }, { id: first }] } });

  const redate = (day: string) => `updatePhoto(id: "${second}", input: { takenOn: "${day}" }) { id }`;
  await gardener.graphql(`mutation { setCoverPhoto(id: "${second}") { id } ${redate('2024-04-01')} }`);
  expect(await album()).toEqual({ coverPhoto: { id: second }, photos: { items: [{ id: first }, { id: second }] } });
  expect((await gardener.ask(`mutation { ${redate('2999-01-01')} }`)).message).toMatch(/future/);
});

test('erasing a photo, a plant or an account removes its files at once', async () => {
  const before = await files();
  const { data } = await upload();
  await upload();
  await gardener.graphql(`mutation { deletePhoto(id: "${data.id}") emptyBin }`);
  expect(await files()).toHaveLength(before.length + 3);
  await gardener.rest('DELETE', `/plants/${plant.id}`);
  await gardener.graphql('mutation { emptyBin }');
  expect(await files()).toEqual(before);

  const leaver = await server.gardener();
  const [kept, binned] = [await leaver.addPlant(), await leaver.addPlant()];
  for (const { id } of [kept, binned]) expect((await uploadPhoto(leaver, id)).status).toBe(201);
  await leaver.rest('DELETE', `/plants/${binned.id}`);
  await leaver.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect(await files()).toEqual(before);
});

test('the sweep removes only photo files that have had no row for a day', async () => {
  await upload();
  await server.ctx.files.put('other/kept', Buffer.from('x'));
  // Older than every account, so it is some other database's.
  await server.ctx.files.put('photos/00/inherited-full.jpg', Buffer.from('x'));
  await utimes(path.join(server.ctx.config.dataDir, 'files/photos/00/inherited-full.jpg'), 0, 0);
  const kept = await files();
  await server.ctx.files.put('photos/00/orphan-full.jpg', Buffer.from('x'));
  await server.runJob('sweeping photo files');
  expect(await files()).toHaveLength(kept.length + 1);
  server.advance(25 * 3_600_000);
  await server.runJob('sweeping photo files');
  expect(await files()).toEqual(kept);
  server.setTime(undefined);
  await server.signIn(gardener);
});

test('a photo opens for members only, by token or by a cookie that opens nothing else and ends with the session', async () => {
  const { url, id } = (await upload()).data;
  const other = await server.gardener();
  const visitor = server.stranger();
  expect((await visitor.fetch(url)).status).toBe(401);
  for (const address of [url, url.replace(id, randomUUID())]) expect((await other.fetch(address)).status).toBe(404);

  const setCookie = (await gardener.call('POST', '/auth/media-cookie')).headers.get('Set-Cookie');
  expect(setCookie).toMatch(/Path=\/media;.*HttpOnly; SameSite=Strict/);
  const Cookie = setCookie.split(';')[0];
  const opened = await visitor.fetch(url, { headers: { Cookie } });
  expect([opened.status, opened.headers.get('Content-Type')]).toEqual([200, 'image/jpeg']);
  const asToken = { Cookie, Authorization: `Bearer ${Cookie.split('=')[1]}` };
  expect((await visitor.fetch('/api/auth/me', { headers: asToken })).status).toBe(401);

  await gardener.rest('POST', '/auth/logout');
  const cached = { Cookie, 'If-None-Match': opened.headers.get('ETag')! };
  expect((await visitor.fetch(url, { headers: cached })).status).toBe(401);
  await server.signIn(gardener);
});

test('the public page shows the cover under its QR id, until the page or the collection is private', async () => {
  const { id } = (await upload()).data;
  const visitor = server.stranger();
  const address = `/plant/${plant.qrCodeId}`;
  const { coverPhoto } = await visitor.rest('GET', `/plants/public/${plant.qrCodeId}`);
  const page = await (await visitor.fetch(address)).text();
  expect(new URL(coverPhoto.url).pathname).toBe(`${address}/photo`);
  expect(page).toContain(`property="og:image" content="${coverPhoto.url}"`);
  expect(page).toContain(`src="${address}/photo"`);
  expect(page).not.toContain(id);

  const statuses = () =>
    Promise.all(['photo', 'thumbnail'].map(async (name) => (await visitor.fetch(`${address}/${name}`)).status));
  await gardener.graphql('mutation { updateCollection(input: { isPrivate: true }) { id } }');
  expect(await statuses()).toEqual([404, 404]);
  await gardener.graphql('mutation { updateCollection(input: { isPrivate: false }) { id } }');
  expect(await statuses()).toEqual([200, 200]);
  await gardener.rest('PUT', `/plants/${plant.id}`, { isPublic: false });
  expect(await statuses()).toEqual([404, 404]);
});

test('behind https the cookie is Secure', async () => {
  await server.start({ PUBLIC_URL: 'https://garden.example' });
  expect((await gardener.call('POST', '/auth/media-cookie')).headers.get('Set-Cookie')).toContain('; Secure');
});
