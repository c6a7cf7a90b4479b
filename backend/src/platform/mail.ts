import { randomBytes } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { createTransport, type Transporter } from 'nodemailer';
import type { Logger } from 'pino';
import type { Config } from './config';
import { propertyOf } from './errors';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

/**
 * The record that a mail has gone. It is made at the last moment: the mail server has the whole message, and lacks only
 * the line that ends it. After a crash before that, the server drops the message and it is still due; after one
 * later, nobody sends it again.
 */
export interface Claim {
  /** False if someone else has sent the mail meanwhile. */
  take(): Promise<boolean>;
  /** Called if the mail was claimed and then certainly not accepted. */
  giveBack(): Promise<unknown>;
}

export interface Mailer {
  /** Rejects unless the mail was accepted or someone else's. One that may have arrived stays claimed. */
  send(mail: Mail, claim: Claim): Promise<void>;
}

/** Whether the mail server turned down this recipient or this message, and so may still take others. */
export const isRefusal = (error: unknown): boolean =>
  ['RCPT TO', 'DATA'].includes(propertyOf(error, 'command') ?? '') && propertyOf(error, 'response') !== undefined;

/** Whether trying again is of no use. */
export const isFinalRefusal = (error: unknown): boolean =>
  isRefusal(error) && /^5/.test(propertyOf(error, 'response') ?? '');

/** For a job that goes through a queue. A mail that is refused for good counts as sent. Throws if the server is away. */
export async function sendOrGiveUp(ctx: { mail: Mailer; log: Logger }, mail: Mail, claim: Claim): Promise<void> {
  try {
    await ctx.mail.send(mail, claim);
  } catch (err) {
    if (!isRefusal(err)) throw err;
    ctx.log.warn({ err }, 'an email was refused');
    if (isFinalRefusal(err)) await claim.take();
  }
}

const SMTP_TIMEOUT_MS = 15_000;

export const outboxOf = (config: Config): string => path.join(config.dataDir, 'outbox');

export function createMailer(config: Config): Mailer {
  return config.smtpUrl ? smtpMailer(config.smtpUrl, config.mailFrom) : outboxMailer(outboxOf(config), config.mailFrom);
}

const smtpTransport = (url: string): Transporter =>
  createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    // A mail that has ended is never sent again, so its answer is worth a longer wait.
    socketTimeout: 4 * SMTP_TIMEOUT_MS,
  });

/** Connects and signs in, and sends nothing. */
export const verifySmtp = (url: string): Promise<true> => smtpTransport(url).verify();

function smtpMailer(url: string, from: string): Mailer {
  return {
    async send(mail: Mail, claim: Claim): Promise<void> {
      const progress: { claiming?: Promise<boolean>; hasEnded?: true } = {};
      // It is read only once the mail server has asked for the message.
      async function* claimedAtTheEnd(message: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
        yield* message;
        progress.claiming = claim.take();
        if (!(await progress.claiming)) throw new Error('Sent by another instance');
        progress.hasEnded = true;
      }

      const transport = smtpTransport(url).use('stream', ({ message }, done) => {
        message.processFunc((content) => Readable.from(claimedAtTheEnd(content), { objectMode: false }));
        done();
      });

      try {
        await transport.sendMail({ from, ...mail });
      } catch (error) {
        const mayHaveArrived = progress.hasEnded && propertyOf(error, 'response') === undefined;
        const isOurs = await progress.claiming;
        if (isOurs === false) return;
        if (isOurs && !mayHaveArrived) await claim.giveBack();
        throw error;
      }
    },
  };
}

function outboxMailer(folder: string, from: string): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    async send(mail: Mail, claim: Claim): Promise<void> {
      const { message } = await composer.sendMail({ from, ...mail });
      const file = path.join(
        folder,
        `${new Date().toISOString().replaceAll(':', '')}-${randomBytes(4).toString('hex')}`,
      );
      await mkdir(folder, { recursive: true });
      try {
        await writeFile(`${file}.part`, message, { mode: 0o600 });
        if (await claim.take()) await rename(`${file}.part`, `${file}.eml`);
      } finally {
        await rm(`${file}.part`, { force: true });
      }
    },
  };
}
