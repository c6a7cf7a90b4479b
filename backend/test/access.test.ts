import { useServer } from './support/server';
import { routes } from '../src/app/modules';
import { schema } from '../src/app/schema';
import { GRAPHQL, REST, type Row } from './access-table';
import { thingsFor } from './access-things';
import type { Client, Gardener } from './support/client';
import { joinAs, tokenOf } from './support/sharing';

const server = useServer();
const mutations = Object.keys(schema.getMutationType()!.getFields());

const CALLERS = [
  'anonymous',
  'other',
  'admin',
  'adminToken',
  'readOnlyToken',
  'viewer',
  'carer',
  'editor',
  'token',
  'owner',
] as const;
type Caller = (typeof CALLERS)[number];
const cast = {} as Record<'other' | 'admin' | 'viewer' | 'carer' | 'editor' | 'owner', Gardener>;
const clients = {} as Record<Caller, Client>;

/** Whose each API token is. */
const HOLDERS = { adminToken: 'admin', readOnlyToken: 'owner', token: 'owner' } as const;

async function seatMembers() {
  for (const role of ['viewer', 'carer', 'editor'] as const) await joinAs(role.toUpperCase(), cast.owner, cast[role]);
}

beforeAll(async () => {
  for (const name of ['other', 'viewer', 'carer', 'editor', 'owner'] as const) cast[name] = await server.gardener();
  cast.admin = await server.admin();
  await seatMembers();
  Object.assign(clients, cast, { anonymous: server.stranger() });
  for (const [name, holder] of Object.entries(HOLDERS)) {
    clients[name as Caller] = await tokenOf(cast[holder], name === 'readOnlyToken');
  }
});

const REFUSALS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND'];
const ROLES = ['viewer', 'carer', 'editor', 'owner'];

function expected(row: Row, caller: Caller): string {
  const { who, writes, noTokens } = row;
  if (who === 'anyone') return 'let in';
  if (caller === 'anonymous') return 'UNAUTHENTICATED';
  if (caller in HOLDERS) {
    if (noTokens || who === 'session' || who === 'admin' || (writes && caller === 'readOnlyToken')) return 'FORBIDDEN';
    return expected(row, HOLDERS[caller as keyof typeof HOLDERS]);
  }
  if (who === 'account' || who === 'session') return 'let in';
  if (who === 'admin') return caller === 'admin' ? 'let in' : 'FORBIDDEN';
  if (who === 'self') return caller === 'owner' ? 'let in' : 'NOT_FOUND';
  if (!ROLES.includes(caller)) return 'NOT_FOUND';
  return ROLES.indexOf(caller) >= ROLES.indexOf(who) ? 'let in' : 'FORBIDDEN';
}

type Send = (client: Client, call: ReturnType<Row['call']>) => Promise<string | undefined>;

/** Being let in may still end in a complaint about the input, but never in a fault or a malformed query. */
async function tryAsEveryone(name: string, row: Row, send: Send) {
  const make = () => thingsFor({ server, ...cast }, row.call);
  let things = await make();
  const outcomes: Record<string, string> = {};
  for (const caller of CALLERS) {
    const code = (await send(clients[caller], row.call(things))) ?? 'let in';
    outcomes[caller] = REFUSALS.includes(code) || /INTERNAL|GRAPHQL/.test(code) ? code : 'let in';
    if (outcomes[caller] !== 'let in') continue;
    if (name.endsWith('logout')) await server.signIn(clients[caller] as Gardener);
    if (row.writes && caller !== 'owner') things = await make();
  }
  if (name === 'leaveCollection') await seatMembers();
  expect(outcomes).toEqual(Object.fromEntries(CALLERS.map((caller) => [caller, expected(row, caller)])));
}

test('every operation has a row', () => {
  expect(Object.keys(GRAPHQL).sort()).toEqual(
    [...Object.keys(schema.getQueryType()!.getFields()), ...mutations].sort(),
  );
  expect(Object.keys(REST).sort()).toEqual(routes.map((route) => `${route.method.toUpperCase()} ${route.path}`).sort());
});

test.each(Object.entries(GRAPHQL))('GraphQL %s', (name, row) =>
  tryAsEveryone(name, { writes: mutations.includes(name), ...row }, async (client, call) => {
    const kind = mutations.includes(name) ? 'mutation' : 'query';
    return (await client.ask(`${kind} { ${name} ${String(call)} }`)).code;
  }),
);

test.each(Object.entries(REST))('%s', (name, row) =>
  tryAsEveryone(name, { writes: !name.startsWith('GET'), ...row }, async (client, call) => {
    const [path, body] = typeof call === 'string' ? [call] : call;
    const isRaw = body instanceof Uint8Array || body instanceof FormData;
    const answer = await client.fetch(`/api${path}`, {
      method: name.split(' ')[0],
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await answer.text();
    return answer.ok ? undefined : JSON.parse(text).code;
  }),
);

// Last, since the tests above have then run every write.
test('every write says whose change it is', async () => {
  const unowned = `SELECT DISTINCT table_name, kind FROM change JOIN change_action AS action
    ON (action.collection_id, action.id) = (change.collection_id, action_id) WHERE name IS NULL`;
  expect(await server.ctx.db.query(unowned)).toEqual([]);
});
