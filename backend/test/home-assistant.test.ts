// Makes the requests of docs/operators/home-assistant.md as Home Assistant would, with the token that the page asks for.
import { useServer } from './support/server';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { mutate } from './support/bin';
import { scheduleCare } from './support/care';
import { Client, type Gardener } from './support/client';
import { joinAs } from './support/sharing';

const page = readFileSync(path.join(__dirname, '../../docs/operators/home-assistant.md'), 'utf8');
const server = useServer();
let [owner, member]: Gardener[] = [];
let collectionId: string;
let token: string;
let config: ReturnType<typeof parse>;

beforeEach(async () => {
  server.setTime('2031-01-10T06:10:00Z');
  [owner, member] = [await server.gardener(), await server.gardener()];
  collectionId = await joinAs('EDITOR', owner, member);
  const limits = `collectionId: "${collectionId}", careOnly: true, expiresInDays: 2`;
  ({ token } = await mutate(member, `createApiToken(input: { name: "Home", ${limits} })`, '{ token }'));
  const secrets: Record<string, string> = {
    sprigbook_url: `${server.origin}/graphql`,
    sprigbook_token: `Bearer ${token}`,
  };
  const blocks = [...page.matchAll(/```yaml\n([^`]+)```/g)].map(([, block]) => block).join('\n');
  config = parse(blocks, { customTags: [{ tag: '!secret', resolve: (name) => secrets[name] }] });
});

async function request(entry: typeof config, values: Record<string, unknown>) {
  const template: string = entry.payload ?? entry.payload_template;
  const answer = await fetch(entry.url ?? entry.resource, {
    method: entry.method,
    headers: { 'Content-Type': entry.content_type, ...entry.headers },
    body: template.replace(/\{\{ (.+?) \}\}/g, (_, name) => String(values[name])),
  });
  const { data, errors } = JSON.parse(await answer.text());
  if (errors) throw new Error(errors[0].message);
  return data;
}

const report = (plant: { id: string }, values: object) =>
  request(config.rest_command.sprigbook_reading, {
    ...config.automation[0].actions[0].data,
    plant: plant.id,
    ...values,
  });

test('the sensor counts what is due, and the button settles it', async () => {
  const fig = await owner!.addPlant();
  await scheduleCare(owner!, [fig], { everyDays: 7, firstDueOn: '2031-01-10' });
  const due = () => request(config.rest[0], { 'now().date()': '2031-01-10' });
  expect(await due()).toEqual({ tasks: { total: 1 }, gardenTasks: { total: 0 } });
  await request(config.rest_command.sprigbook_water, { plant: fig.id });
  expect((await due()).tasks.total).toBe(0);
});

test('readings below zero reach the chart, one an hour, and never the journal or the activity', async () => {
  const fig = await owner!.addPlant();
  for (const value of [-3.5, -4, 2]) {
    await report(fig, { value });
    server.advance(30 * 60_000);
  }
  await expect(report(fig, { value: 30, unit: '°F' })).rejects.toThrow('another unit');
  const tomorrow = `recordReading(input: { plantId: "${fig.id}", name: "Light", value: 1, at: "2031-01-11T06:00:00Z" })`;
  await expect(mutate(owner!, tomorrow, '{ at }')).rejects.toThrow('from the future');
  await report(fig, { name: 'Moisture', value: 41, unit: '%' });
  const charted = (days: number) => `readings(plantId: "${fig.id}", days: ${days}) { name unit points { value } }`;
  const { week, year, journal, changes } = await owner!.graphql(
    `{ week: ${charted(7)} year: ${charted(365)} journal { total } changes(plantId: "${fig.id}") { total } }`,
  );
  expect(week).toEqual([
    { name: 'Moisture', unit: '%', points: [{ value: 41 }] },
    { name: 'Temperature', unit: '°C', points: [{ value: -4 }, { value: 2 }] },
  ]);
  expect([year[1].points, journal.total, changes.total]).toEqual([[{ value: -1 }], 0, 1]);
});

test('the token knows one collection, only logs care, and expires', async () => {
  const program = new Client(server.origin, token);
  const own = await member!.addPlant();
  expect((await program.graphql('{ collections { id } }')).collections).toEqual([{ id: collectionId }]);
  await expect(report(own, { value: 1 })).rejects.toThrow('Plant not found');
  expect((await program.call('GET', `/badges/user/${member!.user.id}`)).status).toBe(404);
  await expect(program.addPlant()).rejects.toThrow('can only log care');
  server.advance(2 * 86_400_000);
  expect((await program.call('GET', '/auth/me')).status).toBe(401);
});
