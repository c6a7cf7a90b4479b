import { readFileSync } from 'node:fs';
import type { Environment } from './config';
import { messageOf, SetupError } from './errors';

/** Listed, since other programs have variables that end in `_FILE` too. */
const SECRETS = [
  ...['DATABASE_URL', 'PGPASSWORD', 'SMTP_URL', 'OIDC_CLIENT_SECRET', 'WEATHER_URL', 'MAP_TILES_URL'],
  ...['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'],
  ...['BACKUP_KEY', 'BACKUP_S3_ACCESS_KEY_ID', 'BACKUP_S3_SECRET_ACCESS_KEY'],
];

function lastLineOf(name: string, file: string): string {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new SetupError(`${name}_FILE cannot be read: ${messageOf(error)}`);
  }
  // age-keygen writes comments above its key.
  const line = text.split(/\r?\n/).findLast((each) => each.trim() !== '');
  if (!line) throw new SetupError(`${name}_FILE names an empty file.`);
  return line;
}

/** The settings whose values are in files, as Docker's and systemd's secrets are. */
export function readSecretFiles(env: Environment): Record<string, string> {
  return Object.fromEntries(
    SECRETS.flatMap((name) => {
      const file = env[`${name}_FILE`]?.trim();
      if (file && env[name]) throw new SetupError(`${name} and ${name}_FILE are both set. Keep one.`);
      return file ? [[name, lastLineOf(name, file)]] : [];
    }),
  );
}
