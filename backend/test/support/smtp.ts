import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { callbackify } from 'node:util';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer, type SMTPServerAddress } from 'smtp-server';
import { freePort } from './storage';

/** A real SMTP server on loopback for the tests of a file. Call it before `useServer`. */
export function useSmtp() {
  let port = 0;
  let server: SMTPServer;
  const sockets: Socket[] = [];
  const smtp = {
    inbox: [] as ParsedMail[],
    /** Each runs before the server answers that step, and may stall it or refuse by throwing. */
    before: {} as { recipient?: () => unknown; accepting?: () => unknown },
    /** Drops every open connection without a word. */
    hangUp: () => sockets.forEach((socket) => socket.destroy()),
    url: () => `smtp://127.0.0.1:${port}`,
    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo: callbackify(async ({ address }: SMTPServerAddress, _session: unknown) => {
          await smtp.before.recipient?.();
          if (address.startsWith('refused')) throw Object.assign(new Error('No such mailbox'), { responseCode: 550 });
        }),
        onData: callbackify(async (stream: Readable, _session: unknown) => {
          const mail = await simpleParser(stream);
          await smtp.before.accepting?.();
          smtp.inbox.push(mail);
        }),
      });
      // A sender that is killed resets its connection.
      server.on('error', () => undefined).server.on('connection', (socket) => sockets.push(socket));
      await once(server.listen(port, '127.0.0.1'), 'listening');
    },
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  beforeAll(async () => {
    port = await freePort();
    await smtp.start();
  });
  beforeEach(() => void Object.assign(smtp, { inbox: [], before: {} }));
  afterAll(() => smtp.stop());
  return smtp;
}
