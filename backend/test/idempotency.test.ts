import { english } from '../src/platform/language';
import { useServer } from './support/server';
import { randomUUID } from 'node:crypto';
import { schema } from '../src/app/schema';
import { ALREADY_DONE } from '../src/contract/messages';
import { GRAPHQL, REST } from './access-table';
import { thingsFor } from './access-things';
import { Client, type Gardener, newAccount, PASSWORD } from './support/client';
import { joinAs, tokenOf } from './support/sharing';

const server = useServer();

/** The same person, who sends one key with everything. */
const keyed = (client: Client, key: string = randomUUID()) => client.sending({ 'Idempotency-Key': key });

const plantCount = async (gardener: Client) => (await gardener.rest('GET', '/plants/my-plants')).total;
const isSignedIn = async (token: string) => (await new Client(server.origin, token).call('GET', '/auth/me')).success;

async function everythingStored() {
  const ignored = ['rate_limit', 'answered_write', 'tally', 'api_token', 'password_reset', 'reminders'];
  const tables = server.ctx.db.dataSource.entityMetadatas.map(({ tableName }) => tableName);
  // A job may change the webhooks' tables at any moment.
  const digests = tables
    .filter((table) => !ignored.includes(table) && !table.startsWith('webhook'))
    .map((table) => `(SELECT sum(hashtext(t::text)) FROM "${table}" AS t) AS "${table}"`);
  return server.ctx.db.query(`SELECT ${digests.join()}`);
}

describe('every write, sent twice with one key', () => {
  const cast = {} as Record<'other' | 'admin' | 'viewer' | 'editor' | 'owner', Gardener>;
  beforeAll(async () => {
    for (const name of ['other', 'viewer', 'editor', 'owner'] as const) cast[name] = await server.gardener();
    cast.admin = await server.admin();
    for (const role of ['viewer', 'editor'] as const) await joinAs(role.toUpperCase(), cast.owner, cast[role]);
  });
  const withoutSecrets = (answer: unknown) => JSON.stringify(answer).replace(/[\w-]{43,}|"requestId":"[^"]*"/g, '');
  // Whoever has logged out is nobody, and is told so.
  const mutations = Object.keys(schema.getMutationType()!.getFields()).filter((name) => name !== 'logout');
  const routes = Object.keys(REST).filter((name) => !/^GET|logout|labels/.test(name));

  test.each([...mutations, ...routes])('%s', async (name) => {
    const row = GRAPHQL[name] ?? REST[name]!;
    const call = row.call(await thingsFor({ server, ...cast }, row.call));
    const client = keyed(row.who === 'admin' ? cast.admin : cast.owner);
    const [path, body] = typeof call === 'string' ? [call] : call;
    const send = async () =>
      name in GRAPHQL
        ? client.ask(`mutation { ${name} ${path} }`)
        : { ...(await client.call(name.split(' ')[0]!, path, body)), headers: undefined };

    const first = await send();
    await server.settled();
    const stored = await everythingStored();
    expect(withoutSecrets(await send())).toBe(withoutSecrets(first));
    expect(await everythingStored()).toEqual(stored);
  });
});

test('ten at once make one plant, and all get its answer, even after it is deleted', async () => {
  const gardener = await server.gardener();
  const client = keyed(gardener);
  const plants = await Promise.all(Array.from({ length: 10 }, () => client.addPlant()));
  expect(plants).toEqual(Array(10).fill(plants[0]));
  expect(await plantCount(gardener)).toBe(1);

  await gardener.rest('DELETE', `/plants/${plants[0].id}`);
  expect(await client.addPlant()).toEqual(plants[0]);
  expect(await plantCount(gardener)).toBe(0);
});

test('a key is for one request, one account and one day', async () => {
  const [gardener, neighbour] = [await server.gardener(), await server.gardener()];
  const client = keyed(gardener, 'one');
  expect((await client.call('POST', '/plants', { displayName: '' })).status).toBe(400);
  const plant = await client.addPlant();
  expect((await client.call('POST', '/plants', { displayName: 'Another' })).status).toBe(409);
  expect((await client.ask(`mutation { deletePlant(id: "${plant.id}") }`)).code).toBe('CONFLICT');
  expect((await client.graphql('{ plants { total } }')).plants.total).toBe(1);
  expect((await keyed(neighbour, 'one').addPlant()).id).not.toBe(plant.id);

  server.advance(25 * 3_600_000);
  await server.signIn(gardener);
  expect((await client.addPlant()).id).not.toBe(plant.id);
  expect((await keyed(gardener, 'k'.repeat(256)).call('POST', '/plants', { displayName: 'A' })).error).toMatch(/255/);
});

test('a write that gives up the right to it is still answered alike', async () => {
  const [owner, member] = [await server.gardener(), await server.gardener()];
  await joinAs('EDITOR', owner, member);
  const { collection } = await owner.graphql('{ collection { id } }');
  const handOver = `mutation { handOverCollection(collectionId: "${collection.id}", userId: "${member.user.id}") { id } }`;
  const leave = `mutation { leaveCollection(collectionId: "${collection.id}") }`;
  for (const mutation of [handOver, leave]) {
    const client = keyed(owner);
    const first = await client.graphql(mutation);
    expect(await client.graphql(mutation)).toEqual(first);
  }
});

test('a secret is not stored: a repeat replaces it, for a person only, until it is revoked', async () => {
  const gardener = await server.gardener();
  const client = keyed(gardener, 'secret');
  const make = `mutation { createPlant(input: { displayName: "Fig" }) { id }
    createApiToken(input: { name: "Sensor" }) { token apiToken { id } } createCalendarFeed { url } }`;
  const [lost, found] = [await client.graphql(make), await client.graphql(make)];
  const stored = JSON.stringify(await server.ctx.db.query('SELECT * FROM answered_write'));
  for (const { createApiToken, createCalendarFeed } of [lost, found]) {
    expect(stored).not.toContain(createApiToken.token);
    expect(stored).not.toContain(createCalendarFeed.url);
  }
  expect(await plantCount(gardener)).toBe(1);
  expect((await gardener.graphql('{ apiTokens { id } }')).apiTokens).toEqual([lost.createApiToken.apiToken]);
  expect([await isSignedIn(lost.createApiToken.token), await isSignedIn(found.createApiToken.token)]).toEqual([
    false,
    true,
  ]);
  const feedStatus = async ({ url }: { url: string }) => (await gardener.fetch(new URL(url).pathname)).status;
  expect([await feedStatus(lost.createCalendarFeed), await feedStatus(found.createCalendarFeed)]).toEqual([404, 200]);

  const onlyToken = 'mutation { createApiToken(input: { name: "Other" }) { token } }';
  await keyed(gardener, 'token').graphql(onlyToken);
  expect((await keyed(await tokenOf(gardener), 'token').ask(onlyToken)).code).toBe('FORBIDDEN');

  await gardener.graphql('mutation { revokeCalendarFeed { feedCreatedAt } }');
  expect((await client.ask(make)).code).toBe('CONFLICT');
  expect(await isSignedIn(found.createApiToken.token)).toBe(true);
});

test('signing up again signs in, with that email and password alone', async () => {
  const client = keyed(server.stranger());
  const account = newAccount(await server.invite());
  const lost = await client.rest('POST', '/auth/register', account);
  const found = await client.rest('POST', '/auth/register', account);
  expect(found.user).toEqual(lost.user);
  expect([await isSignedIn(lost.sessionToken), await isSignedIn(found.sessionToken)]).toEqual([false, true]);

  const send = async (changes: object) =>
    (await client.call('POST', '/auth/register', { ...account, ...changes })).status;
  expect(await send({ password: 'some other password' })).toBe(400);
  expect(await send({ username: 'someone-else' })).toBe(409);
  expect(await send(newAccount(await server.invite()))).toBe(201);

  await new Client(server.origin, found.sessionToken).graphql(
    `mutation { changePassword(input: { currentPassword: "${PASSWORD}", newPassword: "a brand new password" }) }`,
  );
  expect(await send({})).toBe(409);
});

test('a reset link that worked does not then say that it is invalid', async () => {
  const [admin, gardener] = [await server.admin(), await server.gardener()];
  const { createResetLink } = await admin.graphql(
    `mutation { createResetLink(userId: "${gardener.user.id}") { url } }`,
  );
  const body = { token: createResetLink.url.split('=')[1], password: 'a brand new password' };
  const client = keyed(server.stranger());
  for (let time = 0; time < 2; time++)
    expect((await client.call('POST', '/auth/reset-password', body)).status).toBe(200);
});

test('another file under the same key is a conflict', async () => {
  const gardener = await server.gardener();
  const client = keyed(gardener);
  const first = await client.rest('POST', '/imports', Buffer.from('Name\nFig\n'));
  expect(await client.rest('POST', '/imports', Buffer.from('Name\nFig\n'))).toEqual(first);
  expect((await client.call('POST', '/imports', Buffer.from('Name\nFern\n'))).status).toBe(409);
  expect(await plantCount(gardener)).toBe(1);
});

test('blank labels asked for again are the same blanks', async () => {
  const client = keyed(await server.gardener());
  const body = JSON.stringify({ stock: 'avery-5160', blanks: 3 });
  const print = async () => (await client.fetch('/api/labels/csv', { method: 'POST', body })).text();
  const first = await print();
  expect(first.match(/\/plant\/\w{16}/g)).toHaveLength(3);
  expect(await print()).toBe(first);
});

test('a write whose answer was never stored is not done again', async () => {
  const gardener = await server.gardener();
  const client = keyed(gardener);
  await client.addPlant();
  await server.ctx.db.query('UPDATE answered_write SET answer = NULL WHERE user_id = $1', [gardener.user.id]);
  expect(await client.call('POST', '/plants', { displayName: 'A plant' })).toMatchObject({
    status: 409,
    error: english(ALREADY_DONE),
  });
  expect(await plantCount(gardener)).toBe(1);
});
