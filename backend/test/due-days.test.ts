import { useServer } from './support/server';
import fc from 'fast-check';
import { addDays, type Day, daysBetween } from '../src/contract/days';
import { dueAfterCare, type Task } from '../src/contract/settling';
import { deleteEntries, logCare, scheduleCare } from './support/care';
import { type Asked, CareModel } from './support/care-model';
import type { Client } from './support/client';
import { cases, FUZZ_TIMEOUT } from './support/generated';
import { tokenOf } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

const TODAY = '2025-06-03';
const server = useServer();
/** An API token, which outlasts the jumps of the clock. */
let client: Client;
let plant: { id: string };

beforeAll(async () => {
  client = await tokenOf(await server.gardener());
});
beforeEach(newPlant);

async function newPlant() {
  server.setTime(`${TODAY}T12:00:00Z`);
  plant = await client.addPlant();
}

const day = (offset: number) => addDays(TODAY, offset);
const add = async (fields: object) => (await scheduleCare(client, [plant], fields))[0];
const log = async (fields: object = {}) => (await logCare(client, [plant], fields))[0];
const act = (mutation: string, { id }: { id: string }, more = '') =>
  client.graphql(`mutation { ${mutation}(ids: ["${id}"] ${more}) ${mutation === 'deleteTasks' ? '' : '{ id }'} }`);
const edit = ({ id }: { id: string }, input: object) =>
  client.graphql(`mutation ($input: UpdateTaskInput!) { updateTask(id: "${id}", input: $input) { id } }`, { input });
const openTasks = async (): Promise<Array<{ id: string; dueOn: Day }>> =>
  (await client.graphql(`{ plant(id: "${plant.id}") { tasks { id dueOn } } }`)).plant.tasks;
const dueIn = async () => (await openTasks()).map(({ dueOn }) => daysBetween(TODAY, dueOn));

test('a changed interval counts from a watering that came before the schedule, unless a day was chosen', async () => {
  await log({ date: day(-3) });
  const task = await add({ everyDays: 20 });
  await edit(task, { everyDays: 5 });
  expect(await dueIn()).toEqual([2]);
  await edit(task, { firstDueOn: day(9) });
  await edit(task, { everyDays: 4 });
  expect(await dueIn()).toEqual([9]);
});

test('a back-dated entry moves a new schedule', async () => {
  await add({ kind: 'FEED', everyDays: 10 });
  await log({ kind: 'FEED', date: day(-2) });
  expect(await dueIn()).toEqual([8]);
});

test('Done settles the task that it names and no other, also once that task is deleted', async () => {
  const roses = await add({ kind: 'PRUNE', note: 'Dead wood' });
  await add({ kind: 'PRUNE', note: 'Suckers' });
  await log({ kind: 'PRUNE', taskIds: [roses.id] });
  expect(await dueIn()).toEqual([0]);
  await act('deleteTasks', roses);
  await log({ kind: 'PRUNE', taskIds: [roses.id] });
  expect(await dueIn()).toEqual([0]);
});

test('an entry settles a one-off up to 14 days early', async () => {
  for (const offset of [2, 14, 15]) await add({ kind: 'REPOT', firstDueOn: day(offset) });
  await log({ kind: 'REPOT' });
  expect(await dueIn()).toEqual([15]);
});

test('intervals with different notes stand side by side, and the same note or none replaces', async () => {
  await add({ kind: 'TREAT', everyDays: 3, note: 'aphids' });
  await add({ kind: 'TREAT', everyDays: 4 });
  expect(await dueIn()).toEqual([0]);
  await act('deleteTasks', (await openTasks())[0]!);

  const aphids = await add({ kind: 'TREAT', everyDays: 7, note: 'aphids' });
  await log({ kind: 'TREAT', taskIds: [aphids.id] });
  await add({ kind: 'TREAT', everyDays: 14, note: 'mildew' });
  expect(await dueIn()).toEqual([0, 7]);
  await add({ kind: 'TREAT', everyDays: 5, note: 'Aphids' });
  expect(await dueIn()).toEqual([0, 5]);
});

test('Skip, Snooze and Done from an old screen move nothing twice', async () => {
  const water = await add({ everyDays: 5 });
  await log({ taskIds: [water.id] });
  await act('skipTasks', water);
  await act('snoozeTasks', water, `days: 3, from: "${TODAY}"`);
  const yearly = await add({ kind: 'PRUNE', repeat: 'YEARLY' });
  await log({ kind: 'PRUNE', taskIds: [yearly.id] });
  await log({ kind: 'PRUNE', taskIds: [yearly.id] });
  await act('skipTasks', yearly);
  expect(await dueIn()).toEqual([5, 365]);
});

test('a snooze holds through a change of interval, until the task is done', async () => {
  await log({ date: day(-6) });
  const task = await add({ everyDays: 6 });
  await act('snoozeTasks', task, 'days: 7');
  await edit(task, { everyDays: 7 });
  expect(await dueIn()).toEqual([7]);
  await add({ everyDays: 7 });
  expect(await dueIn()).toEqual([7]);
  await log();
  await edit(task, { everyDays: 2 });
  expect(await dueIn()).toEqual([2]);
});

test('a schedule as 0.1.0 stored it keeps its day and its snooze, and then follows a change of interval', async () => {
  await log({ date: day(-3) });
  const [water, feed] = [await add({ everyDays: 20 }), await add({ kind: 'FEED', everyDays: 9, firstDueOn: day(1) })];
  await act('snoozeTasks', feed, 'days: 7');
  await server.ctx.db.query(
    "UPDATE care_schedule SET follows_journal = NULL, deferral = deferral #- '{snooze,lastDone}' WHERE plant_id = $1",
    [plant.id],
  );
  await log({ date: day(-40) });
  expect(await dueIn()).toEqual([8, 17]);
  await edit(water, { everyDays: 5 });
  await edit(feed, { everyDays: 3, seasonMonths: [6], seasonEveryDays: 2 });
  expect(await dueIn()).toEqual([2, 8]);
});

test('a collection zip carries what due days are worked out from', async () => {
  const [from, to] = [await server.gardener(), await server.gardener()];
  const plants = [await from.addPlant()];
  await logCare(from, plants, { date: day(-3) });
  await logCare(from, plants, { kind: 'FEED', date: day(-3) });
  await scheduleCare(from, plants, { everyDays: 20 });
  const [{ id }] = await scheduleCare(from, plants, { kind: 'FEED', everyDays: 3 });
  await from.graphql(`mutation { snoozeTasks(ids: ["${id}"], days: 7) { id } }`);
  await from.graphql(`mutation { updateTask(id: "${id}", input: { everyDays: 4 }) { id } }`);

  await importFile(to, await exportFile(from, 'collection.zip'));
  const days = [];
  for (const task of (await to.graphql('{ tasks { items { id dueOn } } }')).tasks.items) {
    const changed = await to.graphql(`mutation { updateTask(id: "${task.id}", input: { everyDays: 5 }) { dueOn } }`);
    days.push([task.dueOn, changed.updateTask.dueOn]);
  }
  expect(days).toEqual([
    [day(7), day(7)],
    [day(17), day(2)],
  ]);
});

const kind = fc.constantFrom('TREAT', 'TREAT', 'TREAT', 'NOTE');
const everyDays = fc.integer({ min: 1, max: 20 });
const ahead = fc.integer({ min: -10, max: 25 });
const ago = fc.oneof(fc.constant(0), fc.nat(20));
const which = fc.nat(20);
const adding = fc.record({
  does: fc.constant('schedule'),
  kind,
  note: fc.constantFrom(null, 'aphids', 'mildew'),
  repeat: fc.constantFrom<Asked['repeat']>('INTERVAL', 'INTERVAL', 'INTERVAL', 'YEARLY', 'ONCE'),
  everyDays,
  seasonMonths: fc.constantFrom<number[]>([], [], [6], [7, 8]),
  seasonEveryDays: fc.option(everyDays, { freq: 2 }),
  ahead: fc.option(ahead, { freq: 2 }),
});
const step = fc.oneof(
  adding,
  fc.record({ does: fc.constant('wait'), days: fc.oneof(fc.nat(4), fc.nat(15), fc.constant(350)) }),
  fc.record({ does: fc.constant('log'), kind, ago }),
  fc.record({ does: fc.constantFrom('done', 'redate', 'unlog'), which, ago }),
  fc.record({ does: fc.constantFrom('snooze', 'interval'), which, days: everyDays }),
  fc.record({ does: fc.constantFrom('skip', 'skip', 'undo', 'undo', 'restart', 'delete'), which, ahead }),
);
type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

async function schedule(model: CareModel, { kind, note, repeat, ahead, ...pace }: Step & { does: 'schedule' }) {
  const isInterval = repeat === 'INTERVAL';
  const seasonMonths = isInterval ? pace.seasonMonths : [];
  const asked = {
    kind,
    note,
    repeat,
    seasonMonths,
    everyDays: isInterval ? pace.everyDays : null,
    seasonEveryDays: seasonMonths.length > 0 ? pace.seasonEveryDays : null,
    firstDueOn: isInterval && ahead === null ? null : addDays(model.today, ahead ?? 0),
  };
  model.schedule((await add(asked)).id, asked);
}

/** Takes one step on both the server and the model. */
async function take(model: CareModel, step: Step) {
  if (step.does === 'schedule') return schedule(model, step);
  if (step.does === 'wait') {
    model.today = addDays(model.today, step.days);
    return server.advance(step.days * 86_400_000);
  }
  const date = addDays(model.today, 'ago' in step ? -step.ago : 'ahead' in step ? step.ahead : 0);
  if (step.does === 'log') return model.log((await log({ kind: step.kind, date })).id, step.kind, date);

  const entry = model.entries[step.which % model.entries.length];
  if (entry && step.does === 'redate') {
    entry.date = date;
    await client.graphql(`mutation { updateJournalEntry(id: "${entry.id}", input: { date: "${date}" }) { id } }`);
  } else if (entry && step.does === 'unlog') {
    model.entries = model.entries.filter((each) => each !== entry);
    await deleteEntries(client, [entry]);
  }

  const task = model.tasks[step.which % model.tasks.length];
  if (!task) return;
  if (step.does === 'done') {
    model.log((await log({ kind: task.kind, date, taskIds: [task.id] })).id, task.kind, date, task);
  } else if (step.does === 'snooze' && model.dueOn(task)) {
    model.snooze(task, step.days);
    await act('snoozeTasks', task, `days: ${step.days}`);
  } else if (step.does === 'interval' && task.everyDays) {
    task.everyDays = step.days;
    await edit(task, { everyDays: step.days });
  } else if (step.does === 'skip') {
    model.skip(task);
    await act('skipTasks', task);
  } else if (step.does === 'undo') {
    task.putOff = task.beforeUndo;
    await act('restoreTasks', task);
  } else if (step.does === 'restart') {
    model.restart(task, date);
    await edit(task, { firstDueOn: date });
  } else if (step.does === 'delete') {
    model.tasks = model.tasks.filter((each) => each !== task);
    await act('deleteTasks', task);
  }
}

test(
  'after any schedules, entries, edits, snoozes and Undos, each task is due when the plain model says',
  async () => {
    const story = fc.tuple(adding, fc.array(step, { minLength: 15, maxLength: 25 }));
    await fc.assert(
      fc.asyncProperty(story, async ([first, rest]) => {
        await newPlant();
        const model = new CareModel(TODAY);
        for (const each of [first, ...rest]) {
          await take(model, each);
          const real = Object.fromEntries((await openTasks()).map(({ id, dueOn }) => [id, dueOn]));
          expect([each, real]).toEqual([
            each,
            Object.fromEntries(model.tasks.map((task) => [task.id, model.dueOn(task)])),
          ]);
        }
      }),
      cases(15),
    );
  },
  FUZZ_TIMEOUT,
);

test(
  "with no signal, today's care moves each task to the day that the server will give",
  () => {
    const kind = fc.constantFrom('WATER', 'PRUNE', 'NOTE');
    const firstDueOn = fc.integer({ min: -30, max: 30 }).map(day);
    const everyDays = fc.integer({ min: 1, max: 40 });
    const schedule = fc.oneof(
      fc.record({ kind, firstDueOn, everyDays }),
      fc.record({
        kind,
        firstDueOn,
        everyDays,
        seasonMonths: fc.subarray([5, 6, 7], { minLength: 1 }),
        seasonEveryDays: fc.option(everyDays),
      }),
      fc.record({ kind, firstDueOn, repeat: fc.constantFrom('YEARLY', 'ONCE') }),
    );
    const care = fc.record({ kind, names: fc.option(fc.nat()), daysLater: fc.integer({ min: 0, max: 20 }) });
    const tasks = async () =>
      (
        await client.graphql(
          `{ plant(id: "${plant.id}") { tasks { id kind repeat firstDueOn everyDays seasonMonths seasonEveryDays dueOn } } }`,
        )
      ).plant.tasks;

    return fc.assert(
      fc.asyncProperty(
        fc.array(schedule, { minLength: 1, maxLength: 3 }),
        fc.array(care, { minLength: 1, maxLength: 3 }),
        async (schedules, entries) => {
          await newPlant();
          for (const [at, fields] of schedules.entries()) await add({ ...fields, note: `Task ${at}` });
          let date = TODAY;
          for (const { names, daysLater, ...entry } of entries) {
            date = addDays(date, daysLater);
            server.setTime(`${date}T13:00:00Z`);
            const kept = await tasks();
            const named = names === null ? undefined : kept[names % kept.length];
            const given = { kind: named?.kind ?? entry.kind, date, taskIds: named && [named.id] };
            const offline = kept
              .map((task: Task) => [task.id, dueAfterCare(task, given, date)])
              .filter(([, due]: string[]) => due);
            await log({ ...given, note: 'Done' });
            expect(Object.fromEntries((await tasks()).map(({ id, dueOn }: Task) => [id, dueOn]))).toEqual(
              Object.fromEntries(offline),
            );
          }
        },
      ),
      cases(60),
    );
  },
  FUZZ_TIMEOUT,
);
