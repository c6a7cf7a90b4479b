import { randomBytes } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from './config';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

export interface Mailer {
  /** Rejects if the mail was not accepted. Callers keep what they need to try again. */
  send(mail: Mail): Promise<void>;
}

const SMTP_TIMEOUT_MS = 15_000;

export const outboxOf = (config: Config): string => path.join(config.dataDir, 'outbox');

export function createMailer(config: Config): Mailer {
  return config.smtpUrl ? smtpMailer(config.smtpUrl, config.mailFrom) : outboxMailer(outboxOf(config), config.mailFrom);
}

function smtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  return {
    async send(mail: Mail): Promise<void> {
      await transport.sendMail({ from, ...mail });
    },
  };
}

function outboxMailer(folder: string, from: string): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    async send(mail: Mail): Promise<void> {
      const { message } = await composer.sendMail({ from, ...mail });
      const file = path.join(
        folder,
        `${new Date().toISOString().replaceAll(':', '')}-${randomBytes(4).toString('hex')}`,
      );
      await mkdir(folder, { recursive: true });
      await writeFile(`${file}.part`, message, { mode: 0o600 });
      await rename(`${file}.part`, `${file}.eml`);
    },
  };
}
