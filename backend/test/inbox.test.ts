import { useServer } from './support/server';
import { measurePhotos } from '../src/modules/photos/measure';
import { mutate, read, remove, restore } from './support/bin';
import { logCare } from './support/care';
import type { Client } from './support/client';
import { newShot, uploadPhoto, uploadToInbox } from './support/photos';
import { joinAs } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

const server = useServer();

type Named = { id: string };
const inboxOf = async (client: Client, fields = 'id') =>
  (await client.graphql(`{ photoInbox { items { ${fields} } } }`)).photoInbox.items;
const shoot = async (client: Client, moment: string, label = ''): Promise<Named> => ({
  id: (await uploadToInbox(client, await newShot(...moment.split('.')), { label })).data.id,
});
const assign = (client: Client, plant: Named, ...photos: Named[]) =>
  client.graphql('mutation ($input: AssignPhotosInput!) { assignPhotos(input: $input) { plantId } }', {
    input: { assignments: photos.map(({ id }) => ({ id, plantId: plant.id })) },
  });
const actionsOf = async (client: Client): Promise<Named[]> =>
  (await client.graphql('{ activity { items { id } } }')).activity.items;

test('the inbox is in the order taken, and a label proposes its plant until the next label or the end of the day', async () => {
  const [owner, stranger] = [await server.gardener(), await server.gardener()];
  const [fig, fern] = [await owner.addPlant({ displayName: 'Fig' }), await owner.addPlant({ displayName: 'Fern' })];
  const labelOf = ({ qrCodeId }: { qrCodeId: string }) => `https://garden.example/plant/${qrCodeId}`;
  const shots = [
    ['2024:05:06 09:00:00', '', undefined],
    ['2024:05:06 09:01:00.2', labelOf(fig), 'Fig'],
    ['2024:05:06 09:01:00.75', 'https://shop.example/offers', 'Fig'],
    ['2024:05:06 09:02:00', labelOf(await stranger.addPlant()), undefined],
    ['2024:05:06 10:00:00', labelOf(fern), 'Fern'],
    ['2024:05:06 10:00:05', '', 'Fern'],
    ['2024:05:07 08:00:00', '', undefined],
  ] as const;
  const photos: Named[] = [];
  for (const [moment, label] of shots.toReversed()) photos.unshift(await shoot(owner, moment, label));
  const proposals = async () =>
    (await inboxOf(owner, 'proposedPlant { displayName }')).map(
      (photo: { proposedPlant?: { displayName: string } }) => photo.proposedPlant?.displayName,
    );
  expect(await inboxOf(owner)).toEqual(photos);
  expect(await proposals()).toEqual(shots.map(([, , name]) => name));

  await assign(owner, fig, photos[1]!);
  await remove(owner, 'photos', photos[4]!);
  expect(await proposals()).toEqual([undefined, 'Fig', undefined, 'Fern', undefined]);
});

test('a photo that the collection has already is skipped, also one from before there were digests', async () => {
  const [owner, other, bytes] = [await server.gardener(), await server.gardener(), await newShot()];
  const { id, url } = (await uploadPhoto(owner, (await owner.addPlant()).id, bytes)).data;
  await server.ctx.db.query('UPDATE photo SET digest = NULL');
  await measurePhotos(server.ctx);
  for (const again of [bytes, Buffer.from(await (await owner.fetch(url)).arrayBuffer())])
    expect(await uploadToInbox(owner, again)).toMatchObject({ status: 200, data: { id, isNew: false } });
  expect(await inboxOf(owner)).toEqual([]);

  const answers = await Promise.all([uploadToInbox(other, bytes), uploadToInbox(other, bytes)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
});

test('assigning is all or nothing, can be repeated and reverted, and never takes a photo from another plant', async () => {
  const owner = await server.gardener();
  const [fig, fern] = [await owner.addPlant(), await owner.addPlant()];
  const [label, leaf] = [
    await shoot(owner, '2024:05:06 09:00:00', fig.qrCodeId),
    await shoot(owner, '2024:05:06 09:00:00'),
  ];
  const [upload] = await actionsOf(owner);
  for (const call of [`updatePhoto(id: "${leaf.id}", input: {})`, `setCoverPhoto(id: "${leaf.id}")`])
    await expect(mutate(owner, call)).rejects.toThrow('NOT_FOUND');

  await assign(owner, fig, label, leaf);
  await assign(owner, fig, label, leaf);
  expect(await read(owner, fig, 'coverPhoto { id }')).toEqual({ coverPhoto: leaf });
  const [assigning] = await actionsOf(owner);
  const late = await shoot(owner, '2024:05:06 09:00:00');
  await expect(assign(owner, fern, late, leaf)).rejects.toThrow(/CONFLICT.*another plant/);
  expect(await mutate(owner, `revertAction(id: "${upload!.id}")`, '{ binned }')).toEqual({ binned: 0 });
  await mutate(owner, `revertAction(id: "${assigning!.id}")`, '{ changedBack }');
  expect(await inboxOf(owner)).toEqual([label, leaf, late]);
});

test('a photo moves within its collection, with its caption, and leaves the cover and the journal true', async () => {
  const [owner, friend] = [await server.gardener(), await server.gardener()];
  await joinAs('EDITOR', friend, owner);
  const [fig, fern] = [await owner.addPlant(), await owner.addPlant()];
  const [older, cover] = [(await uploadPhoto(owner, fig.id)).data, (await uploadPhoto(owner, fern.id)).data];
  await logCare(owner, [fig], { photoIds: [older.id] });
  await mutate(owner, `setCoverPhoto(id: "${older.id}")`);
  const update = (input: string) =>
    mutate(owner, `updatePhoto(id: "${older.id}", input: { ${input} })`, '{ plantId caption }');
  const inJournal = async () =>
    (await owner.graphql('{ journal { items { photos { id } } } }')).journal.items[0].photos;

  await expect(update(`plantId: "${(await friend.addPlant()).id}"`)).rejects.toThrow('Plant not found');
  await expect(update(`caption: "${'x'.repeat(501)}"`)).rejects.toThrow('Caption too long');
  expect(await update(`plantId: "${fern.id}", caption: " New frond "`)).toEqual({
    plantId: fern.id,
    caption: 'New frond',
  });
  expect(await read(owner, fern, 'coverPhoto { id }')).toEqual({ coverPhoto: { id: cover.id } });
  expect(await inJournal()).toEqual([]);
  await update(`plantId: "${fig.id}"`);
  expect(await inJournal()).toEqual([{ id: older.id }]);
});

test("a carer assigns, deletes and restores their own photos, but not another's", async () => {
  const [owner, carer] = [await server.gardener(), await server.gardener()];
  const [collectionId, plant] = [await joinAs('CARER', owner, carer), await owner.addPlant()];
  const theirs = (await uploadToInbox(carer, undefined, {}, `?collectionId=${collectionId}`)).data;
  const owners = (await uploadPhoto(owner, plant.id)).data;
  await assign(carer, plant, theirs);
  await expect(mutate(carer, `deletePhotos(ids: ["${theirs.id}", "${owners.id}"])`, '')).rejects.toThrow('FORBIDDEN');
  await remove(carer, 'photos', theirs);
  await restore(carer, theirs);
  expect((await read(carer, plant, 'photos { items { id isMine } }')).photos.items).toEqual([
    { id: owners.id, isMine: false },
    { id: theirs.id, isMine: true },
  ]);
  await remove(owner, 'photos', theirs);
  await expect(restore(carer, theirs)).rejects.toThrow('FORBIDDEN');
});

test('a zip with nothing but an inbox is imported once, and undone', async () => {
  const [owner, other] = [await server.gardener(), await server.gardener()];
  await uploadToInbox(owner);
  const zip = await exportFile(owner, 'collection.zip');
  const { id } = await importFile(other, zip);
  await importFile(other, zip);
  expect(await inboxOf(other)).toHaveLength(1);
  await other.rest('DELETE', `/imports/${id}`);
  expect(await inboxOf(other)).toEqual([]);
});
