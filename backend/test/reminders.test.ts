import { addChore } from './support/ground';
import { useServer } from './support/server';
import ICAL from 'ical.js';
import { addDays } from '../src/contract/days';
import { scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { joinAs } from './support/sharing';
import { useSmtp } from './support/smtp';

const smtp = useSmtp();
const settings = () => ({ SMTP_URL: smtp.url(), LOG_LEVEL: 'silent' });
const server = useServer(settings);

async function newFeed(gardener: Gardener, args = '') {
  const { url } = (await gardener.graphql(`mutation { createCalendarFeed ${args} { url } }`)).createCalendarFeed;
  const path = new URL(url).pathname;
  return Object.assign(() => server.stranger().fetch(path), { token: path.split('/')[2] });
}

test("an independent parser finds the same tasks as Today, with users' text still text", async () => {
  server.setTime('2025-06-03T12:00:00Z');
  const gardener = await server.gardener();
  const names = ['Rose; red, \\ 🌹'.repeat(8), 'Fern\r\nEND:VEVENT\r\nBEGIN:VEVENT', 'Later'];
  for (const [index, firstDueOn] of ['2025-05-13', '2025-06-03', '2025-06-04'].entries()) {
    await scheduleCare(gardener, [await gardener.addPlant({ displayName: names[index] })], {
      everyDays: 7,
      firstDueOn,
    });
  }
  await scheduleCare(gardener, [await gardener.addPlant({ status: 'DEAD' })]);

  const text = await (await (await newFeed(gardener))()).text();
  const events = ICAL.Component.fromString(text)
    .getAllSubcomponents('vevent')
    .map((each) => new ICAL.Event(each));
  expect(events.map((event) => event.summary)).toEqual([
    `Water: ${names[0]}`,
    `Water: ${names[0]}`,
    'Water: Fern END:VEVENT BEGIN:VEVENT',
    'Water: Later',
  ]);
  const onToday = events.filter(
    (event) => String(event.startDate) <= '2025-06-03' && String(event.endDate) > '2025-06-03',
  );
  const { tasks } = await gardener.graphql('{ tasks(dueBy: "2025-06-03") { items { id dueOn } } }');
  expect(tasks.items).toHaveLength(2);
  expect(onToday.map((event) => ({ id: event.uid.split('@')[0], dueOn: String(event.startDate) }))).toEqual(
    tasks.items,
  );
});

test('the feed has each day that the calendar has, through seasons and snoozes, and a component when empty', async () => {
  server.setTime('2025-06-03T12:00:00Z');
  const gardener = await server.gardener();
  const feed = await newFeed(gardener);
  const read = async () => ICAL.Component.fromString(await (await feed()).text());
  expect((await read()).getAllSubcomponents().map((each) => each.name)).toEqual(['vtimezone']);

  const plants = [await gardener.addPlant()];
  await scheduleCare(gardener, plants, { everyDays: 5, seasonMonths: [7, 12, 1], seasonEveryDays: 11 });
  await scheduleCare(gardener, plants, { kind: 'FEED', everyDays: 9, seasonMonths: [8], firstDueOn: '2025-05-01' });
  await scheduleCare(gardener, plants, { kind: 'REPOT', firstDueOn: '2025-09-09' });
  const [{ id }] = await scheduleCare(gardener, plants, { kind: 'PRUNE', repeat: 'YEARLY', firstDueOn: '2025-06-20' });
  await gardener.graphql(`mutation { snoozeTasks(ids: ["${id}"], days: 3) { id } }`);

  const inCalendar: string[] = [];
  for (let from = '2025-06-03'; from < '2027-05-01'; from = addDays(from, 60)) {
    const query = `{ careCalendar(from: "${from}", to: "${addDays(from, 59)}") { date due { kind } } }`;
    for (const { date, due } of (await gardener.graphql(query)).careCalendar) {
      inCalendar.push(...due.map(({ kind }: { kind: string }) => `${date} ${kind}`));
    }
  }
  const inFeed: string[] = [];
  for (const event of (await read()).getAllSubcomponents('vevent').map((each) => new ICAL.Event(each))) {
    const starts = event.iterator();
    for (let start = starts.next(); start; start = starts.next()) {
      const lastDay = addDays(String(event.getOccurrenceDetails(start).endDate), -1);
      if (lastDay < addDays('2025-06-03', 720)) inFeed.push(`${lastDay} ${event.summary.split(':')[0]!.toUpperCase()}`);
    }
  }
  expect(inCalendar.length).toBeGreaterThan(150);
  expect(inFeed.sort()).toEqual(inCalendar.sort());
});

test('a feed is stored hashed, and stops when replaced, revoked or its reader leaves', async () => {
  const [owner, member] = [await server.gardener(), await server.gardener()];
  const [first, second] = [await newFeed(owner), await newFeed(owner)];
  expect([(await first()).status, (await second()).status]).toEqual([404, 200]);
  expect(JSON.stringify(await server.ctx.db.query('SELECT * FROM reminders'))).not.toContain(second.token);
  await owner.graphql('mutation { revokeCalendarFeed { feedCreatedAt } }');
  expect((await second()).status).toBe(404);

  const shared = await newFeed(member, `(collectionId: "${await joinAs('VIEWER', owner, member)}")`);
  expect((await shared()).status).toBe(200);
  await server.ctx.db.query("DELETE FROM membership WHERE user_id = $1 AND role = 'VIEWER'", [member.user.id]);
  expect((await shared()).status).toBe(404);
});

async function subscribe(fields: object = {}) {
  server.setTime('2025-06-03T10:00:00Z');
  const gardener = await server.gardener({ timeZone: 'America/New_York', ...fields });
  await scheduleCare(gardener, [await gardener.addPlant({ displayName: 'Fern' })]);
  await gardener.graphql('mutation { setDailyEmail(hour: 7) { emailHour } }');
  return gardener;
}

/** Runs the job twice at once, and gives the number of mails so far. */
async function runAt(instant: string) {
  server.setTime(instant);
  await Promise.allSettled([server.runJob('sending daily email'), server.runJob('sending daily email')]);
  return smtp.inbox.length;
}

describe('the daily email', () => {
  afterEach(() => server.ctx.db.query('DELETE FROM reminders'));

  test("goes once at the gardener's hour, across an outage, a race, a restart and downtime", async () => {
    await subscribe();
    expect(await runAt('2025-06-03T10:59:00Z')).toBe(0);
    await smtp.stop();
    expect(await runAt('2025-06-03T11:00:00Z')).toBe(0);
    await smtp.start();
    expect(await runAt('2025-06-03T11:01:00Z')).toBe(1);

    server.setTime('2025-06-03T10:00:00Z');
    await server.start(settings());
    expect(await runAt('2025-06-04T03:00:00Z')).toBe(1);
    expect(await runAt('2025-06-07T20:00:00Z')).toBe(2);
    expect(smtp.inbox[1]!.text).toContain('- Water: Fern (4 days overdue)');
  });

  test("has the garden's tasks that are due beside the plants'", async () => {
    const gardener = await subscribe();
    await addChore(gardener, { title: 'Mow', dueOn: '2025-06-01' });
    await addChore(gardener, { title: 'Rake', dueOn: '2025-06-04' });
    await runAt('2025-06-03T11:00:00Z');
    expect(smtp.inbox[0]!.text!.match(/^- .*/gm)).toEqual(['- Mow (2 days overdue)', '- Water: Fern']);
  });

  test('is sent again if the mail server put it off, but not if it may have arrived', async () => {
    await subscribe();
    smtp.before.accepting = () => Promise.reject(Object.assign(new Error('Later'), { responseCode: 451 }));
    expect(await runAt('2025-06-03T11:00:00Z')).toBe(0);
    smtp.before.accepting = smtp.hangUp;
    expect(await runAt('2025-06-03T11:01:00Z')).toBe(1);
    smtp.before = {};
    expect(await runAt('2025-06-03T11:02:00Z')).toBe(1);
  });

  test('to an address that is refused holds up nobody, and waits for the next day', async () => {
    await subscribe({ email: 'refused@example.org' });
    await subscribe();
    expect(await runAt('2025-06-03T11:00:00Z')).toBe(1);
    smtp.before.recipient = jest.fn();
    await runAt('2025-06-03T11:01:00Z');
    expect(smtp.before.recipient).not.toHaveBeenCalled();
  });
});
