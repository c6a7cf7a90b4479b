import { useServer } from './support/server';
import { User } from '../src/modules/accounts/user.entity';
import { issueSignInLink } from '../src/modules/sign-on/sign-in-link.service';
import { Client, newAccount, PASSWORD } from './support/client';

const { startProvider } = Reflect.get(
  globalThis,
  'requireNatively',
)(require.resolve('../../frontend/e2e/support/provider.mjs'));

const server = useServer();
let provider: { settings: Record<string, string>; people: Record<string, object>; stop(): void };
const restart = (settings = {}) => server.start({ PUBLIC_URL: server.origin, ...provider.settings, ...settings });
beforeAll(async () => {
  provider = await startProvider(server.origin);
  await restart({ OIDC_SIGN_UP: 'group:gardeners', OIDC_ADMIN_GROUP: 'keepers' });
});
afterAll(() => provider.stop());
afterEach(() => server.setTime(undefined));

/** Goes through the provider's pages as a browser would, and gives what it comes back with. */
async function visit({ url, secret }: { url: string; secret: string }, login: string) {
  const cookies: string[] = [];
  let next = new URL(url);
  while (next.origin !== server.origin) {
    const form = next.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams({ login }) };
    const answer = await fetch(next, { redirect: 'manual', headers: { Cookie: cookies.join('; ') }, ...form });
    cookies.unshift(...answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]!));
    next = new URL(answer.headers.get('Location')!, next);
  }
  return { secret, query: next.search };
}

const attempt = async () => (await server.stranger().graphql('{ signOnAttempt { url secret } }')).signOnAttempt;
const FINISH = `mutation ($input: SignOnReturnInput!) {
  finishSignOn(input: $input) { signIn { sessionToken user { id isAdmin } } newcomer { ticket needsInvite email } } }`;
const finish = async (input: object) => (await server.stranger().graphql(FINISH, { input })).finishSignOn;
const signOn = async (login: string) => finish(await visit(await attempt(), login));

async function signUp(login: string, fields: object = {}) {
  const { ticket } = (await signOn(login)).newcomer;
  const { registerWithSignOn } = await server
    .stranger()
    .graphql('mutation ($input: SignOnRegisterInput!) { registerWithSignOn(input: $input) { sessionToken } }', {
      input: { ticket, username: login, email: `${login}@example.org`, ...fields },
    });
  return new Client(server.origin, registerWithSignOn.sessionToken);
}

async function link(client: Client, login: string, password: string | null = PASSWORD) {
  const asking = 'query ($password: String) { linkingAttempt(password: $password) { url secret } }';
  const input = await visit((await client.graphql(asking, { password })).linkingAttempt, login);
  await client.graphql('mutation ($input: SignOnReturnInput!) { finishLinking(input: $input) }', { input });
}

test("another user's email gets nothing, with an invite or without, and a session links an account", async () => {
  const gardener = await server.gardener();
  const { email, id } = gardener.user;
  provider.people['eve'] = { email, email_verified: true };
  expect(await signOn('eve')).toMatchObject({ signIn: null, newcomer: { needsInvite: true, email } });
  await expect(signUp('eve')).rejects.toThrow('Invite code is required');
  await expect(signUp('eve', { email, inviteCode: await server.invite() })).rejects.toThrow('email already exists');

  await expect(link(gardener, 'ada', 'not the password')).rejects.toThrow('incorrect');
  await link(gardener, 'ada');
  expect((await signOn('ada')).signIn.user.id).toBe(id);
  await expect(link(await server.gardener(), 'ada')).rejects.toThrow('already belongs to an account');
  await gardener.graphql('mutation { unlinkSignOn }');
  expect((await signOn('ada')).signIn).toBeNull();
});

test('a code is good once, with the secret of its own attempt, and for its own purpose', async () => {
  const back = await visit(await attempt(), 'bob');
  await expect(finish({ ...back, secret: (await attempt()).secret })).rejects.toThrow('Signing in with Home failed');
  const linking = 'mutation ($input: SignOnReturnInput!) { finishLinking(input: $input) }';
  await expect((await server.gardener()).graphql(linking, { input: back })).rejects.toThrow('failed');
  expect((await finish(back)).newcomer).not.toBeNull();
  await expect(finish(back)).rejects.toThrow('invalid_grant');
});

test('one group signs up with no invite, and another gives and takes the right to administer', async () => {
  const admin = await server.admin();
  provider.people['cleo'] = { groups: ['gardeners', 'keepers'] };
  const cleo = await signUp('cleo');
  expect((await cleo.graphql('{ me { isAdmin } }')).me.isAdmin).toBe(true);
  provider.people['cleo'] = { groups: [] };
  const { user } = (await signOn('cleo')).signIn;
  expect(user.isAdmin).toBe(false);

  await admin.graphql(`mutation { updateUser(id: "${user.id}", input: { isAdmin: true }) { id } }`);
  expect((await signOn('cleo')).signIn.user.isAdmin).toBe(true);
  await admin.graphql(`mutation { updateUser(id: "${user.id}", input: { isDisabled: true }) { id } }`);
  await expect(signOn('cleo')).rejects.toThrow('disabled');
});

test('an account with no password changes its email and deletes itself, soon after a sign-in', async () => {
  const dora = await signUp('dora', { inviteCode: await server.invite() });
  const login = await dora.call('POST', '/auth/login', { email: 'dora@example.org', password: PASSWORD });
  expect(login.error).toBe('Invalid email or password');
  await expect(dora.graphql('mutation { unlinkSignOn }')).rejects.toThrow('no way to sign in');
  await dora.graphql('mutation { updateProfile(input: { email: "dora@example.net" }) { id } }');
  server.advance(11 * 60_000);
  await expect(dora.graphql('mutation { deleteAccount }')).rejects.toThrow('Sign in again');
  dora.token = (await signOn('dora')).signIn.sessionToken;
  await dora.graphql('mutation { deleteAccount }');
  expect((await signOn('dora')).signIn).toBeNull();
});

test('with passwords off and the provider away, the command line still lets an administrator in', async () => {
  const { user } = await server.gardener();
  const inviteCode = await server.invite();
  provider.stop();
  await restart({ PASSWORD_SIGN_IN: 'off' });
  const stranger = server.stranger();
  expect(await stranger.rest('GET', '/auth/methods')).toEqual({ passwords: false, provider: 'Home' });
  for (const [path, body] of Object.entries({
    login: { email: user.email, password: PASSWORD },
    register: newAccount(inviteCode),
    'request-password-reset': { email: user.email },
    'reset-password': { token: 'any', password: PASSWORD },
  }))
    expect((await stranger.call('POST', `/auth/${path}`, body)).error).toMatch('Passwords are turned off');
  await expect(attempt()).rejects.toThrow('ECONNREFUSED');

  const stored = await server.ctx.db.findOneByOrFail(User, { id: user.id });
  const [, token] = (await issueSignInLink(server.ctx, stored, { makesAdmin: true })).split('=');
  const signIn = () => stranger.graphql(`mutation { signInWithLink(token: "${token}") { user { id isAdmin } } }`);
  expect((await signIn()).signInWithLink.user).toEqual({ id: user.id, isAdmin: true });
  await expect(signIn()).rejects.toThrow('has been used');
});
