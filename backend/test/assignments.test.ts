import { useServer } from './support/server';
import fc from 'fast-check';
import { addLocation, SCHEDULE_CARE, scheduleCare } from './support/care';
import { type Gardener, PASSWORD } from './support/client';
import { joinAs } from './support/sharing';
import { useSmtp } from './support/smtp';

const smtp = useSmtp();
const server = useServer(() => ({ SMTP_URL: smtp.url() }));

const OVERDUE = { everyDays: 7, firstDueOn: '2024-06-01' };
const assigning = (mutation: string) => (owner: Gardener, id: string, assigneeId: string | null) =>
  owner.graphql(`mutation ($assigneeId: ID) { ${mutation}(id: "${id}", input: { assigneeId: $assigneeId }) { id } }`, {
    assigneeId,
  });
const assignPlace = assigning('updateLocation');
const assignTask = assigning('updateTask');

async function garden() {
  const [owner, carer] = [await server.gardener(), await server.gardener()];
  const collectionId = await joinAs('CARER', owner, carer);
  async function addTask(displayName: string, locationId?: string): Promise<string> {
    return (await scheduleCare(owner, [await owner.addPlant({ displayName, locationId })], OVERDUE))[0].id;
  }
  return { owner, carer, collectionId, addTask };
}

async function assignees(owner: Gardener) {
  const { tasks } = await owner.graphql('{ tasks { items { assignee { userId } } } }');
  return tasks.items.map((task: { assignee: { userId: string } | null }) => task.assignee?.userId ?? null);
}

test("a task is its schedule's assignee's, or else the nearest assigned location's, in the field and in the filter", async () => {
  const { owner, carer, collectionId, addTask } = await garden();
  const places: string[] = [];
  const tasks: string[] = [];
  for (const name of ['A', 'B', 'C']) {
    places.push(await addLocation(owner, name, places.at(-1)));
    tasks.push(await addTask(name, places.at(-1)));
  }
  tasks.push(await addTask('Nowhere'));

  const someone = fc.constantFrom(null, owner.user.id, carer.user.id);
  const several = (length: number) => fc.array(someone, { minLength: length, maxLength: length });
  const property = fc.asyncProperty(several(3), several(4), async (ofPlaces, ofTasks) => {
    for (const [index, id] of places.entries()) await assignPlace(owner, id, ofPlaces[index]);
    for (const [index, id] of tasks.entries()) await assignTask(owner, id, ofTasks[index]);
    const expected = ofTasks.map(
      (own, depth) => own ?? (depth < 3 ? ofPlaces.slice(0, depth + 1).findLast(Boolean) : null) ?? null,
    );
    expect(await assignees(owner)).toEqual(expected);
    for (const member of [owner, carer]) {
      const mine = await member.graphql(
        `{ tasks(mine: true, collectionId: "${collectionId}") { total items { id } } }`,
      );
      const items = tasks.filter((_, index) => expected[index] === member.user.id).map((id) => ({ id }));
      expect(mine.tasks).toEqual({ total: items.length, items });
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 10 });
});

test('a schedule keeps its assignee when it is done, changed or replaced, unless told otherwise', async () => {
  const { owner, carer } = await garden();
  const plant = await owner.addPlant();
  const [task] = await scheduleCare(owner, [plant], { ...OVERDUE, assigneeId: carer.user.id.toUpperCase() });
  await carer.graphql(`mutation { logCare(input: { plantIds: ["${plant.id}"], kind: WATER }) { id } }`);
  await owner.graphql(`mutation { updateTask(id: "${task.id}", input: { everyDays: 3 }) { id } }`);
  await scheduleCare(owner, [plant], { everyDays: 5 });
  expect(await assignees(owner)).toEqual([carer.user.id]);
  await scheduleCare(owner, [plant], { everyDays: 5, assigneeId: null });
  expect(await assignees(owner)).toEqual([null]);
});

test('only a member who may log care can be given tasks', async () => {
  const { owner } = await garden();
  const [viewer, stranger] = [await server.gardener(), await server.gardener()];
  await joinAs('VIEWER', owner, viewer);
  const place = await addLocation(owner, 'Shed');
  await expect(assignPlace(owner, place, viewer.user.id)).rejects.toThrow('A viewer cannot be given tasks');
  for (const assigneeId of [stranger.user.id, 'nonsense']) {
    const input = { plantIds: [(await owner.addPlant()).id], kind: 'WATER', assigneeId };
    expect(await owner.ask(SCHEDULE_CARE, { input })).toMatchObject({ code: 'NOT_FOUND', message: 'Member not found' });
  }
});

test.each([
  ['leaves', 'carer', 'leaveCollection(collectionId: "$collection")'],
  ['is made a viewer', 'owner', 'setMemberRole(userId: "$user", role: VIEWER) { id }'],
  ['deletes their account', 'carer', `deleteAccount(password: "${PASSWORD}")`],
] as const)('assignments lapse when the member %s', async (_, actor, mutation) => {
  const { collectionId, addTask, ...cast } = await garden();
  const { owner, carer } = cast;
  const house = await addLocation(owner, 'House');
  const hall = await addLocation(owner, 'Hall', house);
  const task = await addTask('Fern', hall);
  await assignPlace(owner, house, owner.user.id);
  await assignPlace(owner, hall, carer.user.id);
  await assignTask(owner, task, carer.user.id);

  await cast[actor].graphql(
    `mutation { ${mutation.replace('$collection', collectionId).replace('$user', carer.user.id)} }`,
  );
  expect(await assignees(owner)).toEqual([owner.user.id]);
});

test('a schedule comes back from the bin with its assignee, unless they have left meanwhile', async () => {
  const { owner, carer, addTask } = await garden();
  const task = await addTask('Fern');
  await assignTask(owner, task, carer.user.id);
  const deleting = `deleteTasks(ids: ["${task}"])`;
  const restoring = `restoreFromBin(ids: ["${task}"]) { id }`;
  for (const step of [deleting, restoring]) await owner.graphql(`mutation { ${step} }`);
  expect(await assignees(owner)).toEqual([carer.user.id]);
  for (const step of [deleting, `removeMember(userId: "${carer.user.id}") { id }`, restoring])
    await owner.graphql(`mutation { ${step} }`);
  expect((await owner.graphql('{ tasks { items { assigneeId } } }')).tasks.items).toEqual([{ assigneeId: null }]);
});

test('the feed and the daily email can hold only my tasks', async () => {
  const { owner, carer, collectionId, addTask } = await garden();
  const shed = await addLocation(owner, 'Shed');
  await addTask('Fern', shed);
  await addTask('Cactus');
  await assignPlace(owner, shed, carer.user.id);
  const within = `collectionId: "${collectionId}"`;
  const { url } = (await carer.graphql(`mutation { createCalendarFeed(${within}) { url } }`)).createCalendarFeed;
  const feed = async () => (await server.stranger().fetch(new URL(url).pathname)).text();
  const namesIn = (text = '') => ['Fern', 'Cactus'].filter((name) => text.includes(name));
  expect(namesIn(await feed())).toEqual(['Fern', 'Cactus']);

  await carer.graphql(
    `mutation { remindOnlyOfMine(onlyMine: true, ${within}) { onlyMine } setDailyEmail(hour: 0, ${within}) { onlyMine } }`,
  );
  await server.runJob('sending daily email');
  expect(namesIn(await feed())).toEqual(['Fern']);
  expect(smtp.inbox.map((mail) => namesIn(mail.text))).toEqual([['Fern']]);
});
