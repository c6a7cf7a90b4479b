import { useServer } from './support/server';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { useSmtp } from './support/smtp';

const smtp = useSmtp();
const server = useServer(() => ({
  SMTP_URL: smtp.url(),
  PUBLIC_URL: 'https://plants.example.org',
  LOG_LEVEL: 'silent',
}));
const NEW_PASSWORD = 'a freshly chosen one';

async function request(email: string) {
  const { status, data } = await server.stranger().call('POST', '/auth/request-password-reset', { email });
  await server.settled();
  return { status, data };
}

const tokenIn = (text = '') => /https:\/\/plants\.example\.org\/reset-password#token=([\w-]{43})\b/.exec(text)?.[1];
const reset = async (token?: string) =>
  (await server.stranger().call('POST', '/auth/reset-password', { token, password: NEW_PASSWORD })).status;

test('the mailed link works once, is stored only as a hash, and ends all sessions', async () => {
  const gardener = await server.gardener();
  await request(gardener.user.email);
  expect(smtp.inbox).toMatchObject([{ to: { text: gardener.user.email } }]);
  const token = tokenIn(smtp.inbox[0]!.text)!;
  expect(JSON.stringify(await server.ctx.db.query('SELECT * FROM password_reset'))).not.toContain(token);

  expect((await Promise.all([reset(token), reset(token)])).sort()).toEqual([200, 400]);
  expect((await gardener.call('GET', '/auth/me')).status).toBe(401);
  await gardener.rest('POST', '/auth/login', { email: gardener.user.email, password: NEW_PASSWORD });
});

test('the link lasts an hour', async () => {
  await request((await server.gardener()).user.email);
  await request((await server.gardener()).user.email);
  server.advance(59 * 60_000);
  expect(await reset(tokenIn(smtp.inbox[0]!.text))).toBe(200);
  server.advance(2 * 60_000);
  expect(await reset(tokenIn(smtp.inbox[1]!.text))).toBe(400);
});

test('a mail server that is down loses no request and tells a stranger nothing', async () => {
  const { user } = await server.gardener();
  await smtp.stop();
  expect(await request(user.email)).toEqual(await request('nobody@example.org'));

  await smtp.start();
  server.advance(2 * 3_600_000);
  await server.runJob('sending reset mail');
  await server.runJob('sending reset mail');
  expect(smtp.inbox).toHaveLength(1);
  expect(await reset(tokenIn(smtp.inbox[0]!.text))).toBe(200);
});

test('an address that the mail server refuses holds up nobody else', async () => {
  await request((await server.gardener({ email: 'refused@example.org' })).user.email);
  const { user } = await server.gardener();
  await request(user.email);
  expect(smtp.inbox).toMatchObject([{ to: { text: user.email } }]);
});

test('an administrator can issue a link without mail', async () => {
  const [admin, { user }] = [await server.admin(), await server.gardener()];
  const { createResetLink } = await admin.graphql(`mutation { createResetLink(userId: "${user.id}") { url } }`);
  expect(await reset(tokenIn(createResetLink.url))).toBe(200);
  expect(smtp.inbox).toEqual([]);
});

test('without SMTP_URL the mail goes to the outbox', async () => {
  await server.ctx.db.query('DELETE FROM password_reset');
  await server.start({ PUBLIC_URL: 'https://plants.example.org' });
  await request((await server.gardener()).user.email);
  const outbox = path.join(server.ctx.config.dataDir, 'outbox');
  expect(readdirSync(outbox)).toEqual([expect.stringMatching(/\.eml$/)]);
  const mail = await simpleParser(readFileSync(path.join(outbox, readdirSync(outbox)[0]!)));
  expect(await reset(tokenIn(mail.text))).toBe(200);
});

test('sessions, reset links and invites are cleared away once they have expired, and not before', async () => {
  const counts = async () => {
    for (const job of ['expired sessions', 'old reset requests', 'old invites'])
      await server.runJob(`forgetting ${job}`);
    return server.ctx.db.query(`SELECT (SELECT count(*)::int FROM session) AS sessions,
      (SELECT count(*)::int FROM password_reset) AS resets, (SELECT count(*)::int FROM invite) AS invites`);
  };
  await request((await server.gardener()).user.email);
  server.advance(40 * 24 * 3_600_000);
  await request((await server.gardener()).user.email);
  expect(await counts()).toEqual([{ sessions: 1, resets: 1, invites: 1 }]);
});
