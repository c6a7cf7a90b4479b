import { existsSync } from 'node:fs';
import { startServer } from '../app/server';
import { firstAdminInvite, inviteUrl } from '../modules/accounts/invite.service';
import { nameOfPlace } from '../modules/backup/backup-store';
import { believesStrangers, type Config } from '../platform/config';
import { type Context, systemContext } from '../platform/context';
import { filesFolderOf } from '../platform/files';
import { outboxOf } from '../platform/mail';
import { VERSION } from '../platform/package-info';
import { acceptCommands } from './handover';
import { say } from './local-host';

/** What to tell the person who started the server, after the usual lines. */
export type Welcome = (ctx: Context) => Promise<string[]>;

export async function inviteFirstAdmin(ctx: Context): Promise<string[]> {
  const invite = await firstAdminInvite(ctx);
  return invite ? ['Open this link to become the first administrator:', inviteUrl(ctx, invite)] : [];
}

/** Serves until SIGTERM or Ctrl+C, then finishes what is in progress and returns. */
export async function serve(config: Config, welcome: Welcome): Promise<void> {
  // The handlers stay, since npm passes on a Ctrl+C that the terminal has already delivered.
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
  });

  const server = await startServer(config, {
    async beforeServing(services) {
      const closing = await welcome(systemContext(services));
      const stopAccepting = config.databaseUrl ? undefined : await acceptCommands(services);
      say([`Sprigbook ${VERSION} is running at ${config.publicUrl}`, ...setUpOf(config), '', ...closing].join('\n'));
      return stopAccepting;
    },
  });
  const { log } = server.services;
  log.info({ host: config.host, port: config.port }, 'listening');

  log.info({ signal: await signalled }, 'stopping');
  await server.stop();
  log.info('stopped');
}

function setUpOf(config: Config): string[] {
  return [
    `Data folder: ${config.dataDir} (${config.databaseUrl ? 'the database is at DATABASE_URL' : 'with the embedded database'})`,
    ...(config.bucket ? [`Photos are kept in the bucket ${config.bucket.name}`] : []),
    ...(config.bucket && existsSync(filesFolderOf(config))
      ? [`${filesFolderOf(config)} is no longer read. Run "sprigbook files copy-to-bucket", and then delete it.`]
      : []),
    config.backups ? `Backups go to ${nameOfPlace(config.backups.place)}` : 'No backups are scheduled. Set BACKUP_TO.',
    ...(config.smtpUrl ? [] : [`No SMTP_URL is set, so mail is written to the outbox: ${outboxOf(config)}`]),
    ...(believesStrangers(config)
      ? [
          `Warning: with TRUST_PROXY=${Number(config.trustProxy)}, whoever reaches ${config.publishedHost} directly can forge an address and evade the limits on guessing. ` +
            "Set TRUST_PROXY to the proxy's address, or HOST (with Docker Compose, PUBLISH_HOST) to 127.0.0.1.",
        ]
      : []),
  ];
}
