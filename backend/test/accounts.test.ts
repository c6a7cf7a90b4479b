import { useServer } from './support/server';
import argon2 from 'argon2';
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import { LIMITS } from '../src/modules/accounts/account-limits';
import { loadSigningKey, ServerValue, SIGNING_KEY } from '../src/platform/database/server-value';
import { RateLimiter } from '../src/platform/rate-limit';
import { Client, newAccount, PASSWORD } from './support/client';

const server = useServer();
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const register = (body: object) => server.stranger().call('POST', '/auth/register', body);
const login = (email: string, password = PASSWORD, client = server.stranger(), extra = {}) =>
  client.call('POST', '/auth/login', { email, password, ...extra });
const statusOf = async (token: string) => (await new Client(server.origin, token).call('GET', '/auth/me')).status;

afterEach(() => jest.restoreAllMocks());

describe('registering', () => {
  test('tidies the username and the invite code, ignores isAdmin, and signs in', async () => {
    const typed = (await server.invite()).replaceAll('-', '').toLowerCase();
    const { status, data } = await register(
      newAccount(typed, { username: '  Fern_Fan-1 ', name: 'Zoë', isAdmin: true }),
    );
    expect([status, data.user]).toMatchObject([201, { username: 'fern_fan-1', name: 'Zoë', isAdmin: false }]);
    expect(await new Client(server.origin, data.sessionToken).rest('GET', '/auth/me')).toEqual(data.user);
  });

  test.each([
    [{ email: undefined }, 'Email is required'],
    [{ email: 'no-at-sign' }, 'Invalid email format'],
    [{ name: 'n'.repeat(256) }, 'Name too long'],
    [{ username: 'ab' }, 'Username must be at least 3 characters'],
    [{ username: 'u'.repeat(26) }, 'Username must be less than 25 characters'],
    [{ username: 'two words' }, 'Username can only contain letters, numbers, hyphens, and underscores'],
    [{ password: '🌱'.repeat(11) }, 'Password must be at least 12 characters'],
    [{ password: 'p'.repeat(129) }, 'Password must be less than 128 characters'],
    [{ inviteCode: undefined }, 'Invite code is required'],
    [{ inviteCode: 'ABC-DEF' }, 'Invalid invite code format (XXX-XXX-XXX)'],
    [{ inviteCode: 'ABC-DEF-GHJ' }, 'Invalid or expired invite code'],
  ])('refuses %j', async (fields, message) => {
    expect(await register(newAccount(await server.invite(), fields))).toMatchObject({
      status: 400,
      error: message,
      details: [{ path: Object.keys(fields)[0], message }],
    });
  });

  test('allows 25 and 128 characters, counted in code points', async () => {
    const answer = await register(
      newAccount(await server.invite(), { username: 'u'.repeat(25), password: '🌱'.repeat(128) }),
    );
    expect(answer.status).toBe(201);
  });

  test('a taken email or username does not spend the invite', async () => {
    const { user } = await server.gardener();
    const code = await server.invite();
    expect(await register(newAccount(code, { email: user.email.toUpperCase() }))).toMatchObject({
      status: 409,
      details: [{ path: 'email' }],
    });
    expect(await register(newAccount(code, { username: user.username }))).toMatchObject({
      status: 409,
      details: [{ path: 'username' }],
    });
    expect((await register(newAccount(code))).status).toBe(201);
  });

  test('ten at once with one single-use invite make one account', async () => {
    const code = await server.invite();
    const answers = await Promise.all(Array.from({ length: 10 }, () => register(newAccount(code))));
    expect(answers.map((answer) => answer.status).sort()).toEqual([201, ...Array(9).fill(400)]);
  });

  test('an invite ends after 7 days, after its uses, or when revoked', async () => {
    const admin = await server.admin();
    const invite = async (input = {}) =>
      (
        await admin.graphql('mutation ($input: CreateInviteInput) { createInvite(input: $input) { id code } }', {
          input,
        })
      ).createInvite;
    const [twice, revoked, usual] = [await invite({ maxUses: 2 }), await invite(), await invite()];
    await admin.graphql(`mutation { revokeInvite(id: "${revoked.id}") { id } }`);

    const statuses = [];
    for (const { code } of [twice, twice, twice, revoked]) statuses.push((await register(newAccount(code))).status);
    server.advance(7 * DAY + 1000);
    statuses.push((await register(newAccount(usual.code))).status);
    expect(statuses).toEqual([201, 201, 400, 400, 400]);
  });

  test('stores an argon2id hash of at least 19 MiB and two passes', async () => {
    const { user } = await server.gardener();
    const [{ password_hash }] = await server.ctx.db.query('SELECT password_hash FROM account WHERE id = $1', [user.id]);
    expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  });
});

describe('sessions', () => {
  test('an unknown email and a wrong password answer alike', async () => {
    const { user } = await server.gardener();
    const wrong = await login(user.email, 'not the password');
    const unknown = await login('nobody@example.org');
    expect([wrong.status, wrong.code]).toEqual([401, 'INVALID_CREDENTIALS']);
    expect({ ...unknown, headers: null }).toEqual({ ...wrong, headers: null });
    expect((await login(user.email.toUpperCase())).status).toBe(200);
  });

  test('every sign-in costs one hash, known email or not, and hashes take turns', async () => {
    const { user } = await server.gardener();
    const [hash, verify] = [argon2.hash, argon2.verify];
    const runningAtStart: number[] = [];
    let running = 0;
    function watched<T>(work: Promise<T>) {
      runningAtStart.push(running++);
      return work.finally(() => running--);
    }
    jest.spyOn(argon2, 'hash').mockImplementation((...args) => watched(hash(...args)));
    jest.spyOn(argon2, 'verify').mockImplementation((...args) => watched(verify(...args)));
    await Promise.all([user.email, user.email, 'a@example.org', 'b@example.org'].map((email) => login(email, 'wrong')));
    expect(runningAtStart).toEqual([0, 0, 0, 0]);
  });

  test('a server with no signing key makes one that no other has', async () => {
    const { db, signingKey } = server.ctx;
    const stored = await db.findOneByOrFail(ServerValue, { name: SIGNING_KEY });
    await db.delete(ServerValue, { name: SIGNING_KEY });
    const fresh = await loadSigningKey(db);
    await db.save(stored);
    expect(fresh).toHaveLength(32);
    expect([...fresh]).not.toEqual([...signingKey]);
  });

  test('last 24 hours, or 30 days when remembered', async () => {
    const { user, token } = await server.gardener();
    const remembered = (await login(user.email, PASSWORD, undefined, { rememberMe: true })).data.sessionToken;
    const statuses = [];
    for (const step of [23 * HOUR, 2 * HOUR, 28 * DAY, DAY]) {
      server.advance(step);
      statuses.push([await statusOf(token), await statusOf(remembered)]);
    }
    expect(statuses).toEqual([
      [200, 200],
      [401, 200],
      [401, 200],
      [401, 401],
    ]);
  });

  test('logout ends that session alone, and a new password ends the others', async () => {
    const gardener = await server.gardener();
    const second = new Client(server.origin, (await login(gardener.user.email)).data.sessionToken);
    const third = (await login(gardener.user.email)).data.sessionToken;
    await second.rest('POST', '/auth/logout');
    expect([await statusOf(second.token!), await statusOf(third)]).toEqual([401, 200]);

    const change = (currentPassword: string) =>
      gardener.ask(
        `mutation { changePassword(input: { currentPassword: "${currentPassword}", newPassword: "a brand new password" }) }`,
      );
    expect(await change('a wrong guess')).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: 'Current password is incorrect',
    });
    await change(PASSWORD);
    expect([await statusOf(gardener.token), await statusOf(third)]).toEqual([200, 401]);
    expect((await login(gardener.user.email, 'a brand new password')).status).toBe(200);
  });

  test('a token with another algorithm, audience or key, or past its time, is refused', async () => {
    const claims = decodeJwt((await server.gardener()).token);
    const sign = (changes = {}, alg = 'HS256', key = server.ctx.signingKey) =>
      new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg }).sign(key);
    const tokens = [
      await sign(),
      await sign({}, 'HS512'),
      await sign({ aud: 'elsewhere' }),
      await sign({}, 'HS256', new Uint8Array(32)),
      await sign({ exp: 1 }),
      new UnsecuredJWT(claims).encode(),
      'nonsense',
    ];
    expect(await Promise.all(tokens.map(statusOf))).toEqual([200, 401, 401, 401, 401, 401, 401]);
  });
});

describe('limits on guessing', () => {
  test('ten failures stop that email at that address, and not its owner elsewhere', async () => {
    const { user } = await server.gardener();
    const guesser = server.stranger();
    for (let tries = 0; tries < 10; tries++) expect((await login(user.email, 'wrong', guesser)).status).toBe(401);
    const refused = await login(user.email, PASSWORD, guesser);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('Retry-After'))).toBeLessThanOrEqual(900);
    expect((await login(user.email)).status).toBe(200);
  });

  test('an address is stopped whatever the email, by tries at other instances too, and not for good', async () => {
    const { user } = await server.gardener();
    const guesser = server.stranger();
    const otherInstance = new RateLimiter(server.ctx.db.dataSource);
    for (let tries = 0; tries < 99; tries++) await otherInstance.spend([LIMITS.loginsFromAddress, guesser.address]);
    expect((await login('first@example.org', 'wrong', guesser)).status).toBe(401);
    expect((await login(user.email, PASSWORD, guesser)).status).toBe(429);

    await server.ctx.db.query('UPDATE rate_limit SET expire = expire - 15 * 60000');
    expect((await login(user.email, PASSWORD, guesser)).status).toBe(200);
  });

  test('50 aliased logins get no more tries than 50 requests', async () => {
    const guesser = server.stranger();
    const fields = Array.from(
      { length: 50 },
      (_, n) => `a${n}: login(input: { email: "a@example.org", password: "p${n}" }) { sessionToken }`,
    );
    for (let tries = 0; tries < 10; tries++) await guesser.ask(`mutation { ${fields.join(' ')} }`);
    expect((await login('a@example.org', 'p', guesser)).status).toBe(429);
  });

  test('good sign-ins are never limited, even together', async () => {
    const gardener = await server.gardener();
    const answers = await Promise.all(Array.from({ length: 15 }, () => login(gardener.user.email, PASSWORD, gardener)));
    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([200]));
  });

  test.each([
    ['bad invites', 30, 400, (client: Client) => client.call('POST', '/auth/register', newAccount('AAA-AAA-AAA'))],
    [
      'reset requests',
      5,
      200,
      (client: Client) => client.call('POST', '/auth/request-password-reset', { email: 'a@example.org' }),
    ],
    ['unknown QR ids', 60, 404, (client: Client) => client.call('GET', '/plants/public/0000000000000000')],
  ])('%s stop after %i', async (_, allowed, status, send) => {
    const client = server.stranger();
    const statuses = [];
    for (let tries = 0; tries <= allowed; tries++) statuses.push((await send(client)).status);
    expect(statuses).toEqual([...Array(allowed).fill(status), 429]);
  });
});

describe('administering users', () => {
  const update = (by: Client, id: string, input: object) =>
    by.ask('mutation ($id: ID!, $input: UpdateUserInput!) { updateUser(id: $id, input: $input) { id } }', {
      id,
      input,
    });

  test('promotion, demotion and disabling act on the next request', async () => {
    const [admin, gardener] = [await server.admin(), await server.gardener({ name: 'Émile Ortie' })];
    await update(admin, gardener.user.id, { isAdmin: true });
    const { users } = await gardener.graphql('{ users(search: "ortie emile") { items { id } } }');
    expect(users.items).toEqual([{ id: gardener.user.id }]);
    await update(admin, gardener.user.id, { isAdmin: false });
    expect((await gardener.ask('{ users { total } }')).code).toBe('FORBIDDEN');
    await update(admin, gardener.user.id, { isDisabled: true });
    expect([await statusOf(gardener.token), (await login(gardener.user.email)).status]).toEqual([401, 403]);
  });

  test('the last administrator cannot be demoted, disabled or deleted', async () => {
    const admin = await server.admin();
    await server.ctx.db.query('UPDATE account SET is_admin = false WHERE id <> $1', [admin.user.id]);
    const codes = [
      (await update(admin, admin.user.id, { isAdmin: false })).code,
      (await update(admin, admin.user.id, { isDisabled: true })).code,
      (await admin.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`)).code,
    ];
    expect(codes).toEqual(['CONFLICT', 'CONFLICT', 'CONFLICT']);
  });
});

describe('the profile', () => {
  test('a new email needs the password', async () => {
    const gardener = await server.gardener();
    const update = (input: object) =>
      gardener.ask('mutation ($input: UpdateProfileInput!) { updateProfile(input: $input) { email timeZone } }', {
        input,
      });
    expect((await update({ email: 'moved@example.org' })).message).toBe('Password is required');
    expect((await update({ timeZone: 'Mars/Olympus' })).message).toBe('Unknown time zone');
    await update({ email: 'moved@example.org', currentPassword: PASSWORD, timeZone: 'Europe/Oslo' });
    expect((await login('moved@example.org')).data.user.timeZone).toBe('Europe/Oslo');
  });

  test('deleting an account takes its plants and their public pages', async () => {
    const gardener = await server.gardener();
    const plant = await gardener.addPlant({ sourceId: (await gardener.addSource()).id });
    await gardener.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
    expect(await statusOf(gardener.token)).toBe(401);
    expect((await server.stranger().fetch(`/plant/${plant.qrCodeId}`)).status).toBe(404);
  });
});
