import { useServer } from './support/server';
import { deleteEntries, logCare, scheduleCare } from './support/care';
import { type Gardener, PASSWORD } from './support/client';
import { uploadPhoto } from './support/photos';
import { joinAs } from './support/sharing';

const server = useServer();

async function garden() {
  const [owner, carer] = [await server.gardener(), await server.gardener()];
  return { owner, carer, collectionId: await joinAs('CARER', owner, carer), plant: await owner.addPlant() };
}

test('a carer settles a task with a note and a photo, and takes it back', async () => {
  const { owner, carer, plant } = await garden();
  const [task] = await scheduleCare(owner, [plant], { everyDays: 7, firstDueOn: '2024-06-01' });
  const due = async () => (await owner.graphql('{ tasks(dueBy: "2024-06-01") { total } }')).tasks.total;
  await uploadPhoto(carer, plant.id, undefined, { clientKey: 'photo' });
  const sent = { taskIds: [task.id], note: 'Very dry', clientKey: 'care', photoKeys: ['photo'], skipMissing: true };
  await logCare(carer, [plant], sent);

  const { journal } = await owner.graphql('{ journal { items { note authorName isMine photos { width } } } }');
  expect(journal.items).toEqual([
    { note: 'Very dry', authorName: carer.user.username, isMine: false, photos: [{ width: 60 }] },
  ]);
  expect(await due()).toBe(0);
  await carer.graphql('mutation { undoCare(clientKey: "care") }');
  expect(await due()).toBe(1);
});

test("a carer deletes their own entries, but none beside another's, and none once they are a viewer", async () => {
  const { owner, carer, plant } = await garden();
  const [[first], [second], [owners]] = [
    await logCare(carer, [plant]),
    await logCare(carer, [plant]),
    await logCare(owner, [plant]),
  ];
  await expect(deleteEntries(carer, [first, owners])).rejects.toThrow(/FORBIDDEN.*Only an editor/);
  await deleteEntries(carer, [first]);
  await owner.graphql(`mutation { setMemberRole(userId: "${carer.user.id}", role: VIEWER) { id } }`);
  await expect(deleteEntries(carer, [second])).rejects.toThrow('FORBIDDEN');
  expect((await owner.graphql('{ journal { total } }')).journal.total).toBe(2);
});

test('the garden that someone helps in opens first, until their own has a plant', async () => {
  const { carer, collectionId } = await garden();
  const first = async (member: Gardener) =>
    (await member.graphql('{ collections { id isHome opensFirst } }')).collections.filter(
      (each: { opensFirst: boolean }) => each.opensFirst,
    );
  expect(await first(carer)).toMatchObject([{ id: collectionId }]);
  await carer.addPlant();
  expect(await first(carer)).toMatchObject([{ isHome: true }]);
});

test('a collection passes to a carer before a viewer who joined earlier', async () => {
  const [owner, viewer, carer] = [await server.gardener(), await server.gardener(), await server.gardener()];
  await joinAs('VIEWER', owner, viewer);
  const id = await joinAs('CARER', owner, carer);
  await owner.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect((await carer.graphql(`{ collection(collectionId: "${id}") { role } }`)).collection.role).toBe('OWNER');
});
