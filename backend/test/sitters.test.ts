import { useServer } from './support/server';
import { addDays } from '../src/contract/days';
import { addLocation, logCare, scheduleCare } from './support/care';
import { type Gardener, PASSWORD } from './support/client';
import { uploadPhoto } from './support/photos';
import { joinAs } from './support/sharing';
import { CREATE_LINK, newSitter } from './support/sitters';
import { useSmtp } from './support/smtp';

const smtp = useSmtp();
const server = useServer(() => ({ SMTP_URL: smtp.url(), LOG_LEVEL: 'silent' }));

const WEEK = { startsOn: '2025-06-02', endsOn: '2025-06-08' };
const goTo = (day: string) => server.setTime(`${day}T12:00:00Z`);

/** A fern on a shelf in the house, which is the sitter's, and a cactus in the shed, which is not. Both are due. */
async function garden(fields = {}) {
  goTo(WEEK.startsOn);
  const owner = await server.gardener(fields);
  const house = await addLocation(owner, 'House');
  const fern = await owner.addPlant({ displayName: 'Fern', locationId: await addLocation(owner, 'Shelf', house) });
  const cactus = await owner.addPlant({ displayName: 'Cactus', locationId: await addLocation(owner, 'Shed') });
  const [task, otherTask] = await scheduleCare(owner, [fern, cactus], {
    everyDays: 3,
    firstDueOn: WEEK.startsOn,
    note: 'From below',
  });
  return {
    owner,
    house,
    fern,
    cactus,
    task,
    otherTask,
    sitter: await newSitter(owner, { ...WEEK, locationIds: [house] }),
  };
}

const journalOf = async (owner: Gardener) =>
  (await owner.graphql('{ journal(kinds: [WATER]) { items { date authorName } } }')).journal.items;

test('a sitter waters for a week under their own name, and then the link is dead', async () => {
  const { owner, sitter, fern, task } = await garden();
  await uploadPhoto(owner, fern.id);
  for (let day = WEEK.startsOn; day <= WEEK.endsOn; day = addDays(day, 1)) {
    server.setTime(`${day}T18:00:00Z`);
    for (const done of await sitter.buttons('done')) expect((await sitter.post({ done })).status).toBe(303);
  }
  const watered = ['2025-06-08', '2025-06-05', '2025-06-02'].map((date) => ({ date, authorName: 'Sam' }));

  goTo('2025-06-11');
  const unknown = await (await server.stranger().fetch('/sitter/nothing')).text();
  for (const answer of [await sitter.get(), await sitter.get('/sheet'), await sitter.post({ done: task.id })]) {
    expect([answer.status, await answer.text()]).toEqual([404, unknown]);
  }
  expect((await sitter.get(`/plants/${fern.id}/thumbnail`)).status).toBe(404);
  await server.signIn(owner);
  expect(await journalOf(owner)).toEqual(watered);
  expect((await owner.graphql('{ sitterLinks { id } }')).sitterLinks).toEqual([]);
  const reviving = `mutation { updateSitterLink(id: "${sitter.id}", input: { endsOn: "2025-06-20" }) { id } }`;
  expect((await owner.ask(reviving)).code).toBe('CONFLICT');

  const actions = await server.ctx.db.query(
    `SELECT way, actor_id, actor_name FROM change JOIN change_action ON id = action_id
      WHERE plant_id = $1 AND table_name = 'journal_entry' AND name = 'logCare'`,
    [fern.id],
  );
  expect(actions).toEqual(Array(3).fill({ way: 'SITTER', actor_id: null, actor_name: 'Sam' }));
});

test("a sitter does the tasks of the link's locations once, and can take back only their own tick", async () => {
  const { owner, sitter, house, task } = await garden();
  const add = async (title: string, locationId: string | null, dueOn = WEEK.startsOn): Promise<string> => {
    const creating = 'mutation ($input: CreateChoreInput!) { createChore(input: $input) { id } }';
    return (await owner.graphql(creating, { input: { title, locationId, dueOn, everyDays: 2 } })).createChore.id;
  };
  const notes = async () => (await owner.graphql('{ locationNotes { items { note } } }')).locationNotes.items;
  const [vents, gate] = [await add('Open the <vents>', house), await add('Shut the gate', null)];
  await add('Sweep', house, WEEK.endsOn);
  expect(await sitter.buttons('done')).toEqual([vents, task.id]);
  expect(await sitter.page('/sheet')).toMatch(/Open the &#60;vents&#62;[^]*Sweep/);
  expect(await sitter.page('/sheet')).not.toContain('gate');

  await Promise.all([1, 2].map(() => sitter.post({ done: `${vents},${gate}` })));
  expect([await notes(), await sitter.buttons('undo')]).toEqual([[{ note: 'Open the <vents>' }], [vents]]);
  const ofAll = await newSitter(owner, WEEK);
  expect(await ofAll.buttons('done')).toContain(gate);
  await ofAll.post({ undo: vents });
  expect(await notes()).toHaveLength(1);
  await sitter.post({ undo: vents });
  expect([await notes(), await sitter.buttons('done')]).toEqual([[], [vents, task.id]]);
});

test("its days are the garden's, before which it only shows the sheet", async () => {
  const { owner, task } = await garden({ timeZone: 'Pacific/Auckland' });
  const sitter = await newSitter(owner, { startsOn: '2025-06-04', endsOn: '2025-06-04' });
  server.setTime('2025-06-03T11:59:00Z');
  expect(await sitter.buttons('done')).toEqual([]);
  expect((await sitter.post({ done: task.id })).status).toBe(409);
  expect((await sitter.get('/sheet')).status).toBe(200);
  server.setTime('2025-06-03T12:01:00Z');
  expect(await sitter.buttons('done')).toHaveLength(2);
  server.setTime('2025-06-04T12:01:00Z');
  expect((await sitter.get()).status).toBe(404);
});

test("Done and Undo happen once however often they are sent, and reach nothing but the link's own", async () => {
  const { owner, sitter, task, otherTask, cactus } = await garden();
  await Promise.all([1, 2, 3].map(() => sitter.post({ done: `${task.id},${otherTask.id},nonsense` })));
  expect(await journalOf(owner)).toHaveLength(1);

  const [entry = ''] = await sitter.buttons('undo');
  const [owners] = await logCare(owner, [cactus]);
  await (await newSitter(owner, WEEK)).post({ undo: `${entry},${owners.id}` });
  expect(await journalOf(owner)).toHaveLength(2);
  await Promise.all([1, 2].map(() => sitter.post({ undo: `${entry},${owners.id}` })));
  expect(await journalOf(owner)).toEqual([{ date: WEEK.startsOn, authorName: owner.user.username }]);
  expect(await sitter.buttons('done')).toEqual([task.id]);

  await sitter.post({ done: task.id });
  const [yesterdays = ''] = await sitter.buttons('undo');
  server.advance(13 * 3_600_000);
  await sitter.post({ undo: yesterdays });
  expect(await journalOf(owner)).toHaveLength(2);
});

test("its pages hold the schedule's note and the cover, as text, and nothing private or from elsewhere", async () => {
  const { owner, sitter, fern, cactus } = await garden();
  const source = await owner.addSource({ name: 'SECRET source' });
  await owner.rest('PUT', `/plants/${fern.id}`, {
    displayName: '<i>Fern',
    notes: 'SECRET note',
    tags: ['SECRET'],
    sourceId: source.id,
    extraFields: [{ name: 'Price', value: 'SECRET' }],
  });
  await logCare(owner, [fern], { kind: 'NOTE', note: 'SECRET entry' });
  for (const plant of [fern, cactus]) await uploadPhoto(owner, plant.id);

  for (const rest of ['', '/sheet']) {
    const answer = await sitter.get(rest);
    const page = await answer.text();
    for (const shown of ['House › Shelf', '&#60;i&#62;Fern', 'From below', `/plants/${fern.id}/thumbnail`])
      expect(page).toContain(shown);
    expect(page).not.toMatch(/SECRET|Cactus|Shed|@example|<i>/);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'cache-control': 'private, no-store',
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex',
    });
  }
  const statusOf = async (id: string) => (await sitter.get(`/plants/${id}/preview`)).status;
  expect([await statusOf(fern.id), await statusOf(cactus.id), await statusOf('x')]).toEqual([200, 404, 404]);
  await owner.rest('PUT', `/plants/${fern.id}`, { locationId: null });
  expect(await statusOf(fern.id)).toBe(404);
});

test('the sheet has a box on each day that a task will be due', async () => {
  const { sitter } = await garden();
  const cells = (await sitter.page('/sheet')).match(/<td>.*?<\/td>/gs);
  expect(cells?.map((cell) => Number(cell.includes('box')))).toEqual([1, 0, 0, 1, 0, 0, 1]);
});

test('a link whose locations have all gone shows nothing, and not everything', async () => {
  const { owner, sitter, house } = await garden();
  await owner.graphql(`mutation { deleteLocation(id: "${house}") }`);
  expect(await sitter.buttons('done')).toEqual([]);
  await owner.graphql(`mutation { updateSitterLink(id: "${sitter.id}", input: { locationIds: null }) { id } }`);
  expect(await sitter.buttons('done')).toHaveLength(2);
});

test('it follows its location through merges, and back when they are reverted', async () => {
  const { owner, sitter, house, task } = await garden();
  const places = async () => (await owner.graphql('{ sitterLinks { locations { id } } }')).sitterLinks[0].locations;
  const [home, flat] = [await addLocation(owner, 'Home'), await addLocation(owner, 'Flat')];
  for (const [from, into] of [
    [house, home],
    [home, flat],
  ]) {
    await owner.graphql(`mutation { mergeLocations(input: { ids: ["${from}"], intoId: "${into}" }) { id } }`);
    expect([await sitter.buttons('done'), await places()]).toEqual([[task.id], [{ id: into }]]);
  }

  for (const { id } of (await owner.graphql('{ activity { items { id } } }')).activity.items.slice(0, 2)) {
    await owner.graphql(`mutation { revertAction(id: "${id}") { restored } }`);
  }
  expect([await sitter.buttons('done'), await places()]).toEqual([[task.id], [{ id: house }]]);
});

test('a message reaches the gardener once, in the app and by mail, even if the mail server was away', async () => {
  const { owner, sitter } = await garden();
  await smtp.stop();
  for (let time = 0; time < 2; time++) await sitter.post({ message: 'The fern\r\nis <b>pale' });
  await server.settled();
  await smtp.start();
  for (let time = 0; time < 2; time++) await server.runJob("mailing sitters' messages");
  expect(smtp.inbox).toMatchObject([
    {
      to: { text: owner.user.email },
      subject: 'Sprigbook: a message from Sam',
      text: expect.stringContaining('is <b>pale'),
    },
  ]);

  const unread = async () =>
    (await owner.graphql('{ sitterMessages(unread: true) { items { id sitterName text } } }')).sitterMessages.items;
  const messages = await unread();
  expect(messages).toMatchObject([{ sitterName: 'Sam', text: 'The fern\nis <b>pale' }]);
  await owner.graphql(`mutation { markSitterMessageRead(id: "${messages[0].id}") { id } }`);
  expect(await unread()).toEqual([]);
  expect(await (await newSitter(owner, WEEK)).page()).not.toContain('pale');
});

test('a bad form gets its reason, and keeps what was typed', async () => {
  const { sitter } = await garden();
  const long = await sitter.post({ message: 'z'.repeat(2001) });
  expect([long.status, await long.text()]).toEqual([400, expect.stringMatching(/z{2001}.*Message too long/s)]);
  for (const form of ['message=+', 'message=%00', 'message=a&message=b'])
    expect((await sitter.post(form)).status).toBe(400);
  expect((await server.stranger().fetch('/sitter/%00')).status).toBe(404);
});

test('guesses and messages are limited', async () => {
  const { sitter } = await garden();
  const stranger = server.stranger();
  for (let guess = 0; guess < 60; guess++) await stranger.fetch(`/sitter/${guess}`);
  expect((await stranger.fetch('/sitter/more')).status).toBe(429);
  for (let sent = 0; sent < 30; sent++) await sitter.post({ message: 'Again' });
  expect((await sitter.post({ message: 'More' })).status).toBe(429);
  await server.settled();
});

test.each([
  [{ endsOn: '2025-06-01', startsOn: '2025-05-01' }, 'The last day cannot be in the past'],
  [{ startsOn: '2025-06-09' }, 'The last day cannot be before the first'],
  [{ endsOn: '2025-09-02' }, 'A link lasts at most 92 days. For longer, invite a carer'],
  [{ startsOn: '2027-01-01', endsOn: '2027-01-02' }, 'The first day can be at most a year ahead'],
  [{ locationIds: [''] }, 'Choose at least one location'],
])('%j is refused', async (fields, message) => {
  goTo(WEEK.startsOn);
  const answer = await (await server.gardener()).ask(CREATE_LINK, { input: { name: 'Sam', ...WEEK, ...fields } });
  expect(answer).toMatchObject({ code: 'BAD_USER_INPUT', message });
});

test("another collection's location is refused, even to its member", async () => {
  const { owner, house } = await garden();
  const editor = await server.gardener();
  await joinAs('EDITOR', owner, editor);
  await expect(newSitter(editor, { ...WEEK, locationIds: [house] })).rejects.toThrow('Location not found');
});

test("a link ends when it is revoked, and for good with its maker's right; only its maker sees the address", async () => {
  const { owner, sitter } = await garden();
  await owner.graphql(`mutation { revokeSitterLink(id: "${sitter.id}") }`);
  expect((await sitter.get()).status).toBe(404);

  const editor = await server.gardener();
  const collectionId = await joinAs('EDITOR', owner, editor);
  const theirs = await newSitter(editor, WEEK, collectionId);
  expect((await owner.graphql('{ sitterLinks { url makerName } }')).sitterLinks).toEqual([
    { url: null, makerName: editor.user.username },
  ]);
  for (const role of ['CARER', 'EDITOR']) {
    await owner.graphql(`mutation { setMemberRole(userId: "${editor.user.id}", role: ${role}) { id } }`);
    expect((await theirs.get()).status).toBe(404);
  }

  const last = await newSitter(editor, WEEK, collectionId);
  expect((await last.get()).status).toBe(200);
  await editor.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect((await last.get()).status).toBe(404);
});
