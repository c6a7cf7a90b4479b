import { useServer } from './support/server';
import { attachmentKey } from '../src/modules/attachments/attachment-store';
import { binOf, mutate, read, remove, restore } from './support/bin';
import type { Client } from './support/client';
import { attach, PDF } from './support/photos';
import { exportFile, importFile } from './support/transfer';

const server = useServer();

const contentOf = async (client: Client, id: string) =>
  Buffer.from(await (await client.fetch(`/api/attachments/${id}`)).arrayBuffer());

test('a PDF comes back as it was sent, as a download, and no public answer names it', async () => {
  const owner = await server.gardener();
  const plant = await owner.addPlant();
  await attach(owner, plant.id, '../Permit "CITES"');
  const [{ id, url, bytes }] = (await read(owner, plant, 'attachments { items { id url bytes } }')).attachments.items;
  expect(bytes).toBe(PDF.length);
  expect(await contentOf(owner, id)).toEqual(PDF);
  expect(Object.fromEntries((await owner.fetch(url)).headers)).toMatchObject({
    'content-disposition': 'attachment; filename="Permit CITES.pdf"',
    'content-type': 'application/pdf',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  for (const path of [`/plant/${plant.qrCodeId}`, `/api/plants/public/${plant.qrCodeId}`])
    expect(await (await fetch(owner.origin + path)).text()).not.toMatch(new RegExp(`CITES|${id}`));
});

test.each([
  ['Receipt', Buffer.from('<html>%PDF-'), 400, 'This file is not a PDF'],
  ['Receipt', Buffer.alloc(0), 400, 'This file is not a PDF'],
  [' ', PDF, 400, 'Name is required'],
  ['Receipt', Buffer.concat([PDF], 30 * 2 ** 20 + 1), 413, 'This PDF is larger than 30 MB'],
])('refusal %# names its cause', async (name, bytes, status, error) => {
  const owner = await server.gardener();
  expect(await attach(owner, (await owner.addPlant()).id, name, bytes)).toMatchObject({ status, error });
});

test('it travels in the zip, waits in the bin with or without its plant, and its file goes when that is emptied', async () => {
  const [owner, other] = [await server.gardener(), await server.gardener()];
  const plant = await owner.addPlant();
  const attachment = (await attach(owner, plant.id)).data;
  await importFile(other, await exportFile(owner, 'collection.zip'));
  const { plants } = await other.graphql('{ plants { items { attachments { items { id } } } } }');
  expect(await contentOf(other, plants.items[0].attachments.items[0].id)).toEqual(PDF);

  await remove(owner, 'plants', plant);
  await restore(owner, plant);
  expect(await contentOf(owner, attachment.id)).toEqual(PDF);
  await mutate(owner, `deleteAttachment(id: "${attachment.id}")`, '');
  expect(await binOf(owner)).toMatchObject([{ kind: 'ATTACHMENT' }]);
  expect(await server.ctx.files.sizeOf(attachmentKey(attachment.id))).toBe(PDF.length);
  await mutate(owner, 'emptyBin', '');
  expect(await server.ctx.files.sizeOf(attachmentKey(attachment.id))).toBeUndefined();
});

test("it counts towards the photos' cap", async () => {
  const [owner, admin] = [await server.gardener(), await server.admin()];
  await mutate(admin, `setUserCaps(userId: "${owner.user.id}", input: { photoMb: 1 })`);
  const [plant, large] = [await owner.addPlant(), Buffer.concat([PDF], 600_000)];
  expect((await attach(owner, plant.id, 'One', large)).status).toBe(201);
  expect(await attach(owner, plant.id, 'Two', large)).toMatchObject({
    status: 403,
    error: expect.stringContaining('1 MB'),
  });
});
