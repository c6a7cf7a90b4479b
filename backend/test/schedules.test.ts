import { useServer } from './support/server';
import { deleteEntries, logCare, SCHEDULE_CARE, scheduleCare } from './support/care';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
let plant: { id: string };

beforeAll(async () => {
  gardener = await server.gardener({ timeZone: 'Europe/London' });
});
beforeEach(async () => {
  await travelTo('2025-06-03');
  const { plantIds } = await gardener.graphql('{ plantIds }');
  await gardener.graphql('mutation ($plantIds: [ID!]!) { deletePlants(ids: $plantIds) }', { plantIds });
  plant = await gardener.addPlant();
});

async function travelTo(moment: string) {
  server.setTime(moment.includes('T') ? moment : `${moment}T12:00:00Z`);
  await server.signIn(gardener);
}

async function dueDays(dueBy?: string) {
  const { tasks } = await gardener.graphql('query ($dueBy: Date) { tasks(dueBy: $dueBy) { items { dueOn } } }', {
    dueBy,
  });
  return tasks.items.map((task: { dueOn: string }) => task.dueOn);
}

const weeklyFrom = async (firstDueOn: string) =>
  (await scheduleCare(gardener, [plant], { everyDays: 7, firstDueOn }))[0];
const act = (mutation: string, task: { id: string }, more = '') =>
  gardener.graphql(`mutation { ${mutation}(ids: ["${task.id}"] ${more}) { id } }`);

test('due 1 June and done 3 June is next due 10 June; Undo puts 1 June back; an older watering moves nothing', async () => {
  await weeklyFrom('2025-06-01');
  const done = await logCare(gardener, [plant]);
  expect(await dueDays()).toEqual(['2025-06-10']);
  await logCare(gardener, [plant], { date: '2025-05-28' });
  expect(await dueDays()).toEqual(['2025-06-10']);
  await deleteEntries(gardener, done);
  expect(await dueDays()).toEqual(['2025-06-01']);
});

test('a task follows an entry that is re-dated or turned into another kind', async () => {
  await weeklyFrom('2025-06-01');
  const [{ id }] = await logCare(gardener, [plant]);
  await gardener.graphql(`mutation { updateJournalEntry(id: "${id}", input: { date: "2025-06-02" }) { id } }`);
  expect(await dueDays()).toEqual(['2025-06-09']);
  await gardener.graphql(`mutation { updateJournalEntry(id: "${id}", input: { kind: FEED }) { id } }`);
  expect(await dueDays()).toEqual(['2025-06-01']);
});

test('a task three weeks overdue shows once, at the top, until it is dealt with', async () => {
  await scheduleCare(gardener, [await gardener.addPlant({ displayName: 'A' })]);
  await weeklyFrom('2025-05-13');
  expect(await dueDays('2025-06-03')).toEqual(['2025-05-13', '2025-06-03']);
  await logCare(gardener, [plant]);
  expect(await dueDays('2025-06-03')).toEqual(['2025-06-03']);
});

test('yearly on 29 February comes once every year, and returns to the 29th', async () => {
  await scheduleCare(gardener, [plant], { repeat: 'YEARLY', firstDueOn: '2024-02-29' });
  const days = [];
  for (let year = 0; year < 4; year++) {
    await travelTo((await dueDays())[0] < '2025-06-03' ? '2025-06-04' : (await dueDays())[0]);
    await logCare(gardener, [plant], { date: (await dueDays())[0] });
    days.push(...(await dueDays()));
  }
  expect(days).toEqual(['2025-02-28', '2026-02-28', '2027-02-28', '2028-02-29']);
});

test.each([
  [
    ['2026-03-28T23:30:00Z', '2026-03-29T22:30:00Z', '2026-03-29T23:30:00Z'],
    ['2026-03-29', '2026-03-30', '2026-03-31'],
  ],
  [
    ['2025-10-24T23:30:00Z', '2025-10-25T23:30:00Z', '2025-10-26T23:30:00Z'],
    ['2025-10-26', '2025-10-27', '2025-10-27'],
  ],
])('a daily task neither skips nor doubles when the clocks change: %j', async (moments, expected) => {
  await scheduleCare(gardener, [plant], { everyDays: 1 });
  const days = [];
  for (const moment of moments) {
    await travelTo(moment);
    await logCare(gardener, [plant]);
    days.push(...(await dueDays()));
  }
  expect(days).toEqual(expected);
});

test('snooze and skip move a task without writing in the journal, and can be undone', async () => {
  const task = await weeklyFrom('2025-05-20');
  await act('snoozeTasks', task, 'days: 2');
  await act('snoozeTasks', task);
  expect(await dueDays()).toEqual(['2025-06-06']);
  await act('restoreTasks', task);
  expect(await dueDays()).toEqual(['2025-06-05']);

  const done = await logCare(gardener, [plant]);
  expect(await dueDays()).toEqual(['2025-06-10']);
  await deleteEntries(gardener, done);
  expect(await dueDays()).toEqual(['2025-06-05']);

  await act('skipTasks', task);
  expect(await dueDays()).toEqual(['2025-06-10']);
  await act('restoreTasks', task);
  expect(await dueDays()).toEqual(['2025-06-05']);
  expect((await gardener.graphql('{ journal { total } }')).journal.total).toBe(0);
});

test('a one-off ends when done on its day or ticked off early, and a reminder only when ticked off', async () => {
  await scheduleCare(gardener, [plant], { kind: 'SOW', firstDueOn: '2025-06-03' });
  const [later] = await scheduleCare(gardener, [plant], { kind: 'SOW', firstDueOn: '2025-06-18' });
  const [reminder] = await scheduleCare(gardener, [plant], { kind: 'NOTE', note: 'Net it', firstDueOn: '2025-06-02' });
  await logCare(gardener, [plant], { kind: 'SOW' });
  await logCare(gardener, [plant], { kind: 'NOTE', note: 'Looks well' });
  expect(await dueDays()).toEqual(['2025-06-02', '2025-06-18']);

  await logCare(gardener, [plant], { kind: 'SOW', taskIds: [later.id] });
  const ticked = await logCare(gardener, [plant], { kind: 'NOTE', taskIds: [reminder.id] });
  expect([ticked[0].note, await dueDays()]).toEqual(['Net it', []]);
  await deleteEntries(gardener, ticked);
  expect(await dueDays()).toEqual(['2025-06-02']);
});

test('a new interval counts from the last watering, and replaces the old one', async () => {
  await logCare(gardener, [plant], { date: '2025-06-01' });
  await scheduleCare(gardener, [plant], { everyDays: 7 });
  const [{ id }] = await scheduleCare(gardener, [plant], { everyDays: 4 });
  expect(await dueDays()).toEqual(['2025-06-05']);
  await logCare(gardener, [plant]);
  await gardener.graphql(`mutation { updateTask(id: "${id}", input: { seasonMonths: [6, 7] }) { id } }`);
  expect(await dueDays()).toEqual(['2025-08-01']);
  await gardener.graphql(
    `mutation { updateTask(id: "${id}", input: { repeat: ONCE, firstDueOn: "2025-06-03" }) { id } }`,
  );
  expect(await dueDays()).toEqual(['2025-06-03']);
});

test.each(['DEAD', 'FINISHED', 'GIVEN_AWAY'])(
  'a plant that is %s asks for nothing until it is revived',
  async (status) => {
    await weeklyFrom('2025-06-01');
    await gardener.rest('PUT', `/plants/${plant.id}`, { status });
    expect(await dueDays()).toEqual([]);
    await gardener.rest('PUT', `/plants/${plant.id}`, { status: 'DORMANT' });
    expect(await dueDays()).toEqual(['2025-06-01']);
  },
);

test('the calendar shows what was done, an overdue task on today, and the times after it', async () => {
  await weeklyFrom('2025-05-13');
  await logCare(gardener, [plant], { kind: 'FEED', date: '2025-06-02' });
  const { careCalendar, forecastTasks } = await gardener.graphql(`{
    careCalendar(from: "2025-06-01", to: "2025-06-12") { date due { kind count } done { kind count } }
    forecastTasks(on: "2025-06-10") { items { plant { id } } }
  }`);
  expect(careCalendar.filter((day: { due: []; done: [] }) => day.due.length + day.done.length > 0)).toEqual([
    { date: '2025-06-02', due: [], done: [{ kind: 'FEED', count: 1 }] },
    { date: '2025-06-03', due: [{ kind: 'WATER', count: 1 }], done: [] },
    { date: '2025-06-10', due: [{ kind: 'WATER', count: 1 }], done: [] },
  ]);
  expect(forecastTasks.items).toEqual([{ plant: { id: plant.id } }]);
});

test('a schedule that makes no sense is refused by name', async () => {
  for (const [fields, message] of [
    [{ everyDays: 0 }, 'Every days must be a whole number from 1 to 3650'],
    [{ repeat: 'INTERVAL' }, 'Say how many days apart it is'],
    [{ repeat: 'YEARLY', everyDays: 3 }, 'A yearly or one-off task has no interval or season'],
    [
      { everyDays: 3, seasonMonths: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
      'Leave at least one month out of the season',
    ],
    [{ everyDays: 3, seasonEveryDays: 9 }, 'Choose the months of the season'],
    [{ firstDueOn: '2025-02-30' }, 'Invalid date'],
    [{ firstDueOn: '9999-12-31' }, 'First due on must be in the years 1800 to 2199'],
  ] as const) {
    const answer = await gardener.ask(SCHEDULE_CARE, { input: { plantIds: [plant.id], kind: 'WATER', ...fields } });
    expect([answer.code, answer.message]).toEqual(['BAD_USER_INPUT', message]);
  }
});
