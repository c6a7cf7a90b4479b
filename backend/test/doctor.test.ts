import { useServer } from './support/server';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { english } from '../src/platform/language';
import type { Gardener } from './support/client';

const server = useServer();
let admin: Gardener;
beforeAll(async () => void (admin = await server.admin()));

async function findings(time = new Date()) {
  const { diagnoses } = await admin.graphql(`{ diagnoses(time: "${time.toISOString()}") { subject verdict wording } }`);
  return Object.fromEntries(
    diagnoses.map(({ subject, verdict, wording }: ReturnType<typeof JSON.parse>) => [
      english(subject),
      `${verdict} ${english(wording)}`,
    ]),
  );
}

test('it names what a new server lacks, and a clock that is off', async () => {
  await server.start({ PUBLIC_URL: server.origin, TRUST_PROXY: 'off', BACKUP_TO: 'off' });
  expect(await findings()).toEqual({
    'Public address': expect.stringMatching(/^WARNING .* Set PUBLIC_URL/),
    'Proxy headers': 'GOOD No proxy is in front.',
    Mail: expect.stringMatching(/^WARNING .* Set SMTP_URL/),
    Storage: expect.stringMatching(/^GOOD/),
    'Disk space': expect.stringMatching(/\d MB are free/),
    Clock: expect.stringMatching(/^GOOD/),
    Backup: expect.stringMatching(/^WARNING .* Set BACKUP_TO/),
  });
  expect((await findings(new Date(Date.now() - 3_600_000))).Clock).toMatch('PROBLEM The clock is 60 minutes off');
});

test('it sees a proxy that is not believed, one that asks for a sign-in, and servers that are away', async () => {
  let asksForSignIn = false;
  const proxy = createServer((incoming, outgoing) => {
    if (asksForSignIn) return void outgoing.writeHead(302, { Location: '/login' }).end();
    const headers = { 'X-Forwarded-For': '192.0.2.7' };
    request(server.origin + incoming.url, { headers }, (answer) => answer.pipe(outgoing)).end();
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  try {
    await server.start({ PUBLIC_URL: `http://${address}`, TRUST_PROXY: 'off' });
    expect((await findings())['Proxy headers']).toMatch(/^PROBLEM .* Set TRUST_PROXY/);
    asksForSignIn = true;
    expect((await findings())['Public address']).toMatch(/^PROBLEM .* status 302/);
  } finally {
    proxy.close().closeAllConnections();
  }
  await server.start({ PUBLIC_URL: `http://${address}`, SMTP_URL: `smtp://${address}` });
  expect(await findings()).toMatchObject({
    'Public address': expect.stringMatching(/^WARNING .*ECONNREFUSED/),
    Mail: expect.stringMatching(/^PROBLEM .*ECONNREFUSED/),
  });
});
