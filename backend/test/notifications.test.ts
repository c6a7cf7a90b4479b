// Gotify, Apprise and the push service are stand-ins here. `cluster/calling-out.test.ts` has a real ntfy.
import { useServer } from './support/server';
import { createECDH, createPublicKey, randomBytes } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { jwtVerify } from 'jose';
import { jobs } from '../src/app/scheduler';
import { sendDigests } from '../src/modules/notifications/digest';
import { mutate } from './support/bin';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { ADD_NOTIFIER, type Receiver, startReceiver } from './support/receiver';
import { joinAs } from './support/sharing';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It has no types
const { decrypt } = require('http_ece');

const server = useServer();
let gardener: Gardener;
let receiver: Receiver;
beforeEach(async () => {
  server.setTime('2031-05-01T04:00:00Z');
  [gardener, receiver] = [await server.gardener({ timeZone: 'Europe/Berlin' }), await startReceiver()];
});
afterEach(async () => {
  receiver.down();
  await server.ctx.db.query('DELETE FROM channel');
});

const add = async (kind: string, path: string, token?: string) =>
  (await gardener.graphql(ADD_NOTIFIER, { input: { kind, address: receiver.origin + path, token } })).addNotifier;
const sendTest = ({ id }: { id: string }) => mutate(gardener, `testChannel(id: "${id}")`, '{ outcome }');
const channels = async () => (await gardener.graphql('{ channels { name isFailing deliveredAt } }')).channels;
const bodies = () => receiver.calls.map(({ body }) => JSON.parse(String(body)));

async function thirsty(owner: Gardener, displayName: string) {
  const plant = await owner.addPlant({ displayName });
  await scheduleCare(owner, [plant], { everyDays: 2, firstDueOn: '2031-05-01' });
  return plant;
}

async function callsBy(instant: string) {
  server.setTime(instant);
  await Promise.all([sendDigests(server.ctx), sendDigests(server.ctx)]);
  await server.settled();
  return receiver.calls.length;
}

test('one digest covers all collections, at the hour, without what is done, and not on an empty day', async () => {
  const friend = await server.gardener();
  await joinAs('CARER', friend, gardener);
  const [fig, ivy, oak] = [
    await thirsty(gardener, 'Fíg 🌱'),
    await thirsty(friend, 'Ivy'),
    await thirsty(friend, 'Oak'),
  ];
  await logCare(friend, [oak]);
  await add('NTFY', '/sub/garden', 'tk_1');
  await mutate(gardener, 'setDigestHour(hour: 9)');
  expect([await callsBy('2031-05-01T06:59:00Z'), await callsBy('2031-05-01T07:00:00Z')]).toEqual([0, 1]);
  expect(receiver.calls[0]).toMatchObject({ path: '/sub', headers: { authorization: 'Bearer tk_1' } });
  const [{ message, ...rest }] = bodies();
  expect(message.split('\n').sort()).toEqual(['Water: Fíg 🌱', 'Water: Ivy']);
  expect(rest).toEqual({
    topic: 'garden',
    title: 'Sprigbook: 2 tasks for today',
    click: expect.stringMatching(/\/dashboard$/),
  });

  await add('NTFY', '/sub/garden/', 'tk_2');
  expect(await callsBy('2031-05-01T12:00:00Z')).toBe(1);
  await logCare(gardener, [fig, ivy]);
  expect([await callsBy('2031-05-02T12:00:00Z'), await callsBy('2031-05-03T12:00:00Z')]).toEqual([1, 2]);
});

test('a channel that keeps failing says so, and gets the digest once it is back', async () => {
  await thirsty(gardener, 'Fig');
  await expect(add('GOTIFY', '')).rejects.toThrow('token');
  await add('GOTIFY', '/', 'A.token');
  receiver.status = 401;
  for (const time of ['07:00', '07:05', '07:16', '07:32']) await callsBy(`2031-05-01T${time}:00Z`);
  expect([receiver.calls.length, await channels()]).toMatchObject([3, [{ isFailing: true, deliveredAt: null }]]);
  receiver.status = 200;
  expect([await callsBy('2031-05-01T08:00:00Z'), await callsBy('2031-05-01T09:00:00Z')]).toEqual([4, 4]);
  expect(await channels()).toEqual([
    { name: new URL(receiver.origin).host, isFailing: false, deliveredAt: expect.any(String) },
  ]);
  expect(receiver.calls[3]).toMatchObject({ path: '/message', headers: { 'x-gotify-key': 'A.token' } });
});

test('Apprise gets a test, and has not delivered it if it has nowhere to send it', async () => {
  const channel = await add('APPRISE', '/notify/garden');
  expect(await sendTest(channel)).toEqual({ outcome: 'DELIVERED' });
  expect(bodies()).toEqual([
    { title: 'A test from Sprigbook', body: expect.stringContaining('/dashboard'), format: 'text' },
  ]);
  receiver.status = 204;
  expect(await sendTest(channel)).toEqual({ outcome: 'REFUSED' });
});

test("a push is encrypted for the browser and signed with the server's lasting key, and a dead one is dropped", async () => {
  const serverKey = await mutate(gardener, 'preparePush', '');
  await server.start();
  expect(await mutate(gardener, 'preparePush', '')).toBe(serverKey);
  const [browser, authSecret] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
  const keys = `p256dh: "${browser.generateKeys('base64url')}", auth: "${authSecret}"`;
  const channel = await mutate(gardener, `subscribeToPush(input: { endpoint: "${receiver.origin}/push/1", ${keys} })`);
  await sendTest(channel);

  const [{ body, headers }] = receiver.calls as [Receiver['calls'][0]];
  const payload = JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey: browser, authSecret }));
  expect(payload).toMatchObject({ title: 'A test from Sprigbook', path: '/dashboard' });
  const [x, y] = [1, 33].map((at) => Buffer.from(serverKey, 'base64url').toString('base64url', at, at + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  await jwtVerify(/t=([^,]+)/.exec(headers.authorization!)![1]!, signer, { audience: receiver.origin });

  receiver.status = 410;
  await sendTest(channel);
  expect(await channels()).toEqual([]);
});

test('with nothing turned on, a day of use and every job connects to nothing but the database', async () => {
  const ports = new Set<number | undefined>();
  const note = (message: unknown) => {
    const { socket } = message as { socket: Socket };
    socket
      .on('connectionAttempt', (_address, port) => ports.add(port))
      .on('lookup', (error) => error && ports.add(undefined));
  };
  subscribe('net.client.socket', note);
  try {
    await server.start();
    await logCare(gardener, [await thirsty(gardener, 'Fig'), await thirsty(gardener, 'Ivy')].slice(1));
    for (const path of ['/login', '/api/auth/methods']) await (await gardener.fetch(path)).text();
    server.setTime('2031-05-01T20:00:00Z');
    for (const job of jobs) await job.run(server.ctx);
    const { databaseUrl } = server.ctx.config;
    for (const own of [server.origin, databaseUrl ?? server.origin]) ports.delete(Number(new URL(own).port || 5432));
    expect([...ports]).toEqual([]);

    // It would have noticed.
    await sendTest(await add('NTFY', '/garden'));
    expect(ports).toContain(Number(new URL(receiver.origin).port));
  } finally {
    unsubscribe('net.client.socket', note);
  }
});
