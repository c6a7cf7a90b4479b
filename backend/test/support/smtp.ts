import { once } from 'node:events';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './storage';

/** A real SMTP server on loopback for the tests of a file. Call it before `useServer`. */
export function useSmtp() {
  let port = 0;
  let server: SMTPServer;
  const smtp = {
    inbox: [] as ParsedMail[],
    url: () => `smtp://127.0.0.1:${port}`,
    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        onRcptTo: ({ address }, _session, done) =>
          done(
            address.startsWith('refused')
              ? Object.assign(new Error('No such mailbox'), { responseCode: 550 })
              : undefined,
          ),
        onData: (stream, _session, done) =>
          void simpleParser(stream).then((mail) => done(void smtp.inbox.push(mail)), done),
      });
      await once(server.listen(port, '127.0.0.1'), 'listening');
    },
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  beforeAll(async () => {
    port = await freePort();
    await smtp.start();
  });
  beforeEach(() => void smtp.inbox.splice(0));
  afterAll(() => smtp.stop());
  return smtp;
}
