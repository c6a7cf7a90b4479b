import { useServer } from './support/server';
import { addLocation, binOf, mutate, remove, restore } from './support/bin';
import { scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { addChore, addLocationNote } from './support/ground';
import { newShot, uploadLocationPhoto } from './support/photos';
import { joinAs } from './support/sharing';

const server = useServer();
let owner: Gardener;
beforeEach(async () => {
  server.setTime('2025-03-10T12:00:00Z');
  owner = await server.gardener();
});

const list = async (field: string, fields: string, as = owner) =>
  (await as.graphql(`{ found: ${field} { items { ${fields} } } }`)).found.items;
const titles = async (field: string, as = owner) =>
  (await list(field, 'title', as)).map(({ title }: { title: string }) => title);
const act = (verb: string, { id }: { id: string }, more = '', as = owner) =>
  mutate(as, `${verb}Chore(id: "${id}" ${more})`, '{ dueOn isFinished }');

test('chores are in Today, the calendar and the feed, and the released lists keep to plants', async () => {
  const plot = await addLocation(owner, 'Plot');
  const bed = await addLocation(owner, 'Bed 3', plot);
  await scheduleCare(owner, [await owner.addPlant({ displayName: 'Fig' })]);
  await addChore(owner, { title: 'Mulch {it}', locationId: bed.id, dueOn: '2025-03-08' });
  await addChore(owner, { title: 'Mow', everyDays: 7, dueOn: '2025-03-12' });
  await addChore(owner, { title: 'Paint the shed' });

  expect(await titles('chores')).toEqual(['Mulch {it}', 'Mow', 'Paint the shed']);
  expect(await titles('gardenTasks')).toEqual(['Mulch {it}', 'Mow']);
  expect(await titles('gardenTasks(dueBy: "2025-03-10")')).toEqual(['Mulch {it}']);
  expect(await titles(`gardenTasks(locationId: "${plot.id}")`)).toEqual(['Mulch {it}']);
  expect(await titles('gardenTasks(locationId: "nowhere")')).toEqual([]);
  expect(await titles('forecastGardenTasks(on: "2025-03-19")')).toEqual(['Mow']);
  expect(await list('tasks', 'plant { displayName }')).toEqual([{ plant: { displayName: 'Fig' } }]);

  const { careCalendar } = await owner.graphql(
    '{ careCalendar(from: "2025-03-08", to: "2025-03-12") { gardenTasks } }',
  );
  expect(careCalendar.map((day: { gardenTasks: number }) => day.gardenTasks)).toEqual([0, 0, 1, 0, 1]);

  const { url } = await mutate(owner, 'createCalendarFeed', '{ url }');
  const feed = await (await owner.fetch(new URL(url).pathname)).text();
  expect(feed.match(/^(SUMMARY|LOCATION):.*/gm)).toEqual([
    'SUMMARY:Mulch {it}',
    'LOCATION:Plot › Bed 3',
    'SUMMARY:Water: Fig',
    'SUMMARY:Mow',
  ]);
});

test.each([
  [{ everyDays: 7, dueOn: '2025-03-01' }, '2025-03-17', false],
  [{ repeat: 'YEARLY', dueOn: '2025-03-15' }, '2026-03-15', false],
  [{ dueOn: '2025-03-15' }, '2025-03-15', true],
  [{}, null, true],
])(
  '%j moves on once when it is ticked or skipped twice, and Undo takes that back',
  async (input, dueOn, isFinished) => {
    const chore = await addChore(owner, input);
    for (const [verb, notes] of [
      ['complete', [{ note: 'Mulch', isChore: true, date: '2025-03-10' }]],
      ['skip', []],
    ] as const) {
      await act(verb, chore);
      expect(await act(verb, chore)).toEqual({ dueOn, isFinished });
      expect(await list('locationNotes', 'note isChore date')).toEqual(notes);
      await act('restore', chore);
      expect(await act('restore', chore)).toEqual({ dueOn: chore.dueOn, isFinished: false });
      expect(await list('locationNotes', 'id')).toEqual([]);
    }
  },
);

test('a snoozed yearly chore keeps its date, and a paused one waits for its season', async () => {
  const yearly = await addChore(owner, { repeat: 'YEARLY', dueOn: '2025-03-09' });
  await act('snooze', yearly, 'days: 3');
  expect(await act('snooze', yearly, 'days: 3')).toMatchObject({ dueOn: '2025-03-13' });
  expect(await act('complete', yearly)).toMatchObject({ dueOn: '2026-03-09' });
  expect(await addChore(owner, { everyDays: 7, seasonMonths: [2, 3] })).toMatchObject({ dueOn: '2025-04-01' });
  await expect(addChore(owner, { repeat: 'INTERVAL' })).rejects.toThrow('Say how many days apart it is');
  await expect(addChore(owner, { title: ' ' })).rejects.toThrow('Title is required');
  await expect(act('complete', yearly, 'date: "2025-04-01"')).rejects.toThrow('in the future');
});

test('a new interval counts from when it was last done', async () => {
  const chore = await addChore(owner, { everyDays: 30 });
  await act('complete', chore, 'date: "2025-03-08"');
  expect(await act('update', chore, 'input: { everyDays: 7 }')).toMatchObject({ dueOn: '2025-03-15' });
});

test('a chore falls to whoever looks after its place, and to nobody once its assignee has left', async () => {
  const carer = await server.gardener();
  await joinAs('CARER', owner, carer);
  const { id: collectionId } = (await owner.graphql('{ collection { id } }')).collection;
  const plot = await addLocation(owner, 'Plot');
  await mutate(owner, `updateLocation(id: "${plot.id}", input: { assigneeId: "${carer.user.id}" })`);
  const due = { dueOn: '2025-03-10' };
  await addChore(owner, { ...due, title: 'Dig', locationId: (await addLocation(owner, 'Bed', plot)).id });
  await addChore(owner, { ...due, title: 'Hoe', locationId: plot.id, assigneeId: owner.user.id });
  await addChore(owner, { ...due, title: 'Mow', assigneeId: carer.user.id });
  expect(await titles(`gardenTasks(mine: true, collectionId: "${collectionId}")`, carer)).toEqual(['Dig', 'Mow']);

  await mutate(carer, `leaveCollection(collectionId: "${collectionId}")`, '');
  expect(await list('chores', 'assigneeId')).toEqual([null, owner.user.id, null].map((assigneeId) => ({ assigneeId })));
});

test("a location's tasks, notes and photos follow a merge, and outlast its deletion", async () => {
  const [shed, hut] = [await addLocation(owner, 'Shed'), await addLocation(owner, 'Hut')];
  const [here, shot] = [{ locationId: hut.id }, await newShot()];
  await addChore(owner, here);
  const note = await addLocationNote(owner, here);
  expect((await uploadLocationPhoto(owner, here, shot)).data.isNew).toBe(true);
  expect((await uploadLocationPhoto(owner, here, shot)).data.isNew).toBe(false);
  expect(await list('photoInbox', 'id')).toEqual([]);
  const places = async () => [
    ...[...(await list('chores', 'location { id }')), ...(await list('locationNotes', 'location { id }'))].map(
      ({ location }) => location?.id ?? null,
    ),
    (await list('locationPhotos', 'locationId'))[0].locationId,
  ];

  await mutate(owner, `mergeLocations(input: { ids: ["${hut.id}"], intoId: "${shed.id}" })`);
  expect(await places()).toEqual([shed.id, shed.id, shed.id]);
  await remove(owner, 'locations', shed);
  expect(await places()).toEqual([null, null, null]);
  await restore(owner, shed);
  expect(await places()).toEqual([shed.id, shed.id, shed.id]);

  await remove(owner, 'location-notes', note);
  expect(await binOf(owner)).toContainEqual(expect.objectContaining({ kind: 'LOCATION_NOTE' }));
  expect(await list('journal', 'id')).toEqual([]);
});

test("someone else's location is not found", async () => {
  const there = { locationId: (await addLocation(await server.gardener(), 'Theirs')).id };
  await expect(addChore(owner, there)).rejects.toThrow('Location not found');
  await expect(addLocationNote(owner, there)).rejects.toThrow('Location not found');
  expect(await uploadLocationPhoto(owner, there)).toMatchObject({ error: 'Location not found' });
});
