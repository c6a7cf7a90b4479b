// Mail through a real SMTP server that wants TLS and a password.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { callbackify } from 'node:util';
import { simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerOptions, type SMTPServerSession } from 'smtp-server';
import { signUp } from '../support/client';
import { spawnServer } from '../support/program';
import { freePort, freshStorage } from '../support/storage';
import { AWKWARD_PASSWORD, makeCertificate, until } from './programs';

const USER = 'plants@example.org';
const certificate = makeCertificate();

/** Asks for a reset mail, and gives what the mail server and the log then have. */
async function mailThrough(urlOf: (host: string) => string, options: SMTPServerOptions, { isTrusted = true } = {}) {
  const seen = { logins: [] as object[], mails: [] as Array<{ text?: string; secure: boolean }> };
  const smtp = new SMTPServer({
    key: readFileSync(certificate.key),
    cert: readFileSync(certificate.cert),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, { secure }, done) {
      seen.logins.push({ username, password, secure });
      done(null, { user: username });
    },
    onData: callbackify(async (stream: Readable, { secure }: SMTPServerSession) => {
      seen.mails.push({ text: (await simpleParser(stream)).text, secure });
    }),
    ...options,
  }).on('error', () => undefined);
  const port = await freePort();
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
  const storage = await freshStorage();
  try {
    const server = await spawnServer({
      ...storage.settings,
      SMTP_URL: urlOf(`127.0.0.1:${port}`),
      ...(isTrusted && { NODE_EXTRA_CA_CERTS: certificate.cert }),
    });
    const gardener = await signUp(server.origin, server.inviteCode);
    await gardener.rest('POST', '/auth/request-password-reset', { email: gardener.user.email });
    await until(() => seen.mails.length > 0 || server.output.stderr.includes('"err"'));
    return { ...seen, log: (await server.stop()).stderr };
  } finally {
    smtp.close();
    await storage.remove();
  }
}

const starttls = (host: string) => `smtp://${USER}:${AWKWARD_PASSWORD}@${host}?requireTLS=true`;
const implicit = (host: string) => `smtps://${[USER, AWKWARD_PASSWORD].map(encodeURIComponent).join(':')}@${host}`;

test.each([
  ['STARTTLS, with the password as it is', starttls, {}],
  ['TLS from the start, with the password encoded', implicit, { secure: true }],
])('mail goes over %s', async (_, urlOf, options) => {
  expect(await mailThrough(urlOf, options)).toMatchObject({
    logins: [{ username: USER, password: AWKWARD_PASSWORD, secure: true }],
    mails: [{ text: expect.stringContaining('/reset-password#token='), secure: true }],
  });
});

test.each([
  ['offers no TLS', { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }, true, /STARTTLS/],
  ['has an unknown certificate', {}, false, /self.signed/],
])('a server that %s gets neither password nor mail, and the log says why', async (_, options, isTrusted, why) => {
  expect(await mailThrough(starttls, options, { isTrusted })).toEqual({
    logins: [],
    mails: [],
    log: expect.stringMatching(why),
  });
});
