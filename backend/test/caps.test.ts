import { useServer } from './support/server';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { joinAs } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

const server = useServer();
let admin: Gardener;
/** It takes between a third and a half of a megabyte once it is stored. */
let noise: Buffer;

beforeAll(async () => {
  admin = await server.admin();
  const raw = { width: 480, height: 480, channels: 3 } as const;
  noise = await sharp(randomBytes(480 * 480 * 3), { raw })
    .png()
    .toBuffer();
});

const USAGE = 'usage { plants photoBytes hasOwnCaps caps { plants photoMb } }';
const usageOf = async (gardener: Gardener) => (await gardener.graphql(`{ me { ${USAGE} } }`)).me.usage;
const cap = ({ user }: Gardener, caps: string) =>
  admin.graphql(`mutation { setUserCaps(userId: "${user.id}", input: { ${caps} }) { id } }`);

async function gardenerWith(caps: string) {
  const gardener = await server.gardener();
  await cap(gardener, caps);
  return { gardener, plant: await gardener.addPlant({ quantity: 10 }) };
}

async function storedFiles() {
  const sizes = new Map<string, number>();
  for await (const { key, size } of server.ctx.files.list()) sizes.set(key, size);
  return sizes;
}

const everything = async () => ({
  files: await storedFiles(),
  rows: await server.ctx.db.query(
    `SELECT (SELECT count(*) FROM change) AS changes, (SELECT count(*) FROM import_run) AS imports`,
  ),
});

test("the default holds for all, an account's own caps replace it, and administrators see the use", async () => {
  const gardener = await server.gardener();
  const [{ id }] = [await gardener.addPlant(), await gardener.addPlant()];
  await admin.graphql('mutation { setDefaultCaps(input: { plants: 1, photoMb: 5 }) { plants } }');
  expect((await admin.graphql('{ defaultCaps { plants photoMb } }')).defaultCaps).toEqual({ plants: 1, photoMb: 5 });
  await expect(gardener.addPlant()).rejects.toThrow(`403: ${gardener.user.username} may keep up to 1 plant on`);
  await gardener.rest('PUT', `/plants/${id}`, { displayName: 'Still theirs to change' });

  await cap(gardener, 'photoMb: 9');
  await gardener.addPlant();
  const { users } = await admin.graphql(`{ users(search: "${gardener.user.username}") { items { ${USAGE} } } }`);
  expect(users.items).toEqual([
    { usage: { plants: 3, photoBytes: 0, hasOwnCaps: true, caps: { plants: null, photoMb: 9 } } },
  ]);

  await admin.graphql(`mutation { resetUserCaps(userId: "${gardener.user.id}") { id } }`);
  await expect(gardener.addPlant()).rejects.toThrow('1 plant');
  await admin.graphql('mutation { setDefaultCaps(input: {}) { plants } }');
  await gardener.addPlant();
  await expect(cap(gardener, 'plants: -1')).rejects.toThrow('Plants must be a whole number from 0');
});

test('no way in adds a plant past the cap, or leaves anything behind', async () => {
  const { gardener, plant } = await gardenerWith('plants: 2');
  const friend = await server.gardener();
  const theirs = await friend.addPlant();
  await uploadPhoto(friend, (await friend.addPlant()).id);
  const zip = await exportFile(friend, 'collection.zip');
  const { createGift } = await friend.graphql(`mutation { createGift(plantId: "${theirs.id}") { qrCodeId } }`);
  const claim = () => gardener.graphql(`mutation { claimGift(qrCodeId: "${createGift.qrCodeId}") { id } }`);
  const raise = (method: string) => () =>
    gardener.graphql(`mutation { propagatePlant(id: "${plant.id}", input: { method: ${method}, count: 2 }) { id } }`);
  const shared = await joinAs('EDITOR', gardener, friend);
  const friendsHome = await joinAs('EDITOR', friend, gardener);

  async function expectRefused(ways: Array<() => Promise<unknown>>) {
    const before = await everything();
    for (const way of ways) await expect(way()).rejects.toThrow(/^(FORBIDDEN|.* 403): \w+ may keep up to 2 plants/);
    expect(await everything()).toEqual(before);
  }

  await expectRefused([
    ...['CUTTINGS', 'SPLIT', 'SOW'].map(raise),
    () => importFile(gardener, 'Name\nSage\nThyme\n'),
    () => importFile(gardener, zip),
    () =>
      friend.graphql(
        `mutation { handOverCollection(collectionId: "${friendsHome}", userId: "${gardener.user.id}") { id } }`,
      ),
  ]);
  expect(JSON.stringify((await importFile(gardener, zip, 'dryRun=true')).problems)).toContain('up to 2 plants');

  const last = await gardener.addPlant();
  const addTo = (member: Gardener, collectionId: string) =>
    member.graphql(`mutation { createPlant(collectionId: "${collectionId}", input: { displayName: "A" }) { id } }`);
  await expectRefused([() => gardener.addPlant(), claim, () => addTo(friend, shared)]);
  await addTo(gardener, friendsHome);

  await gardener.rest('DELETE', `/plants/${last.id}`);
  await claim();
  expect((await usageOf(gardener)).plants).toBe(2);
});

test('requests at once, in two collections of one owner, fill the cap and no more', async () => {
  const { gardener } = await gardenerWith('plants: 4');
  const giver = await server.gardener();
  const second = await joinAs('EDITOR', giver, gardener);
  await giver.graphql(
    `mutation { handOverCollection(collectionId: "${second}", userId: "${gardener.user.id}") { id } }`,
  );
  const add = 'mutation ($id: ID) { createPlant(collectionId: $id, input: { displayName: "A" }) { id } }';
  for (const most of [4, 5, 6, 7]) {
    await cap(gardener, `plants: ${most}`);
    const answers = await Promise.all(
      Array.from({ length: 6 }, (_, n) => gardener.ask(add, { id: n % 2 ? second : null })),
    );
    expect(new Set(answers.map(({ code }) => code))).toEqual(new Set([undefined, 'FORBIDDEN']));
    expect((await usageOf(gardener)).plants).toBe(most);
  }
});

test('photos count as they are stored, and none past the cap leaves a file, sent at once or in a zip', async () => {
  const { gardener, plant } = await gardenerWith('photoMb: 1');
  const before = await storedFiles();
  const plants = [plant, await gardener.addPlant(), await gardener.addPlant(), await gardener.addPlant()];
  const answers = await Promise.all(plants.map(({ id }) => uploadPhoto(gardener, id, noise, { clientKey: id })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403]);
  expect(answers.find(({ status }) => status === 403).error).toContain('up to 1 MB of photos');
  const added = [...(await storedFiles())].filter(([key]) => !before.has(key));
  const { photoBytes } = await usageOf(gardener);
  expect([added.length, added.reduce((sum, [, size]) => sum + size, 0)]).toEqual([6, photoBytes]);

  // The outbox sends a photo again when the answer was lost. It is stored already, so there is nothing to refuse.
  const stored = answers.findIndex(({ status }) => status === 201);
  const { id: plantId } = plants[stored];
  expect((await uploadPhoto(gardener, plantId, noise, { clientKey: plantId })).data.id).toBe(answers[stored].data.id);

  const zip = await exportFile(gardener, 'collection.zip');
  const other = await gardenerWith('photoMb: 1');
  const { data: inTheWay } = await uploadPhoto(other.gardener, other.plant.id, noise);
  const untouched = await everything();
  await expect(importFile(other.gardener, zip)).rejects.toThrow('up to 1 MB of photos');
  expect(await everything()).toEqual(untouched);
  await other.gardener.graphql(`mutation { deletePhoto(id: "${inTheWay.id}") }`);
  await importFile(other.gardener, zip);
  expect((await usageOf(other.gardener)).photoBytes / photoBytes).toBeCloseTo(1, 0);
});

test('photos from before sizes were recorded are measured, even past the cap', async () => {
  const { gardener, plant } = await gardenerWith('');
  await uploadPhoto(gardener, plant.id);
  const { photoBytes } = await usageOf(gardener);
  await server.ctx.db.query('UPDATE photo SET bytes = NULL');
  await cap(gardener, 'photoMb: 0');
  expect((await usageOf(gardener)).photoBytes).toBe(0);
  await server.runJob('measuring photos');
  expect([photoBytes > 0, (await usageOf(gardener)).photoBytes]).toEqual([true, photoBytes]);
});

test('the bin does not count, and what is restored from it needs room', async () => {
  const { gardener, plant } = await gardenerWith('plants: 1');
  await uploadPhoto(gardener, plant.id);
  const before = await usageOf(gardener);
  await gardener.rest('DELETE', `/plants/${plant.id}`);
  expect(await usageOf(gardener)).toMatchObject({ plants: 0, photoBytes: 0 });

  const restore = () => gardener.graphql(`mutation { restoreFromBin(ids: ["${plant.id}"]) { id } }`);
  await cap(gardener, 'plants: 0');
  await expect(restore()).rejects.toThrow('up to 0 plants');
  await cap(gardener, 'photoMb: 0');
  await expect(restore()).rejects.toThrow('up to 0 MB');
  await cap(gardener, 'plants: 1');
  await restore();
  expect(await usageOf(gardener)).toEqual(before);
});
