import { randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { msg } from '../../contract/message';
import type { SignOnSettings } from '../../platform/config';
import type { Context } from '../../platform/context';
import { onlyRow, sql } from '../../platform/database/sql';
import { MINUTE_MS } from '../../platform/durations';
import { rootMessageOf } from '../../platform/errors';
import { verifySmtp } from '../../platform/mail';
import { backupStatusOf } from '../backup/backup.service';
import { discover, returnAddress, troubleIn } from '../sign-on/provider';
import { type Finding, good, problem, warning } from './finding';

const LOW_MEGABYTES = 1000;
const FULL_MEGABYTES = 200;
const MOST_DRIFT_MINUTES = 2;

export async function checkMail({ config: { smtpUrl, mailFrom } }: Context): Promise<Finding> {
  if (!smtpUrl)
    return warning(msg('Mail is only written to the outbox folder. Set SMTP_URL to send reminders and reset links.'));
  try {
    await verifySmtp(smtpUrl);
  } catch (error) {
    return problem(
      msg('The mail server does not take mail: {cause}. Check SMTP_URL.', { cause: rootMessageOf(error) }),
    );
  }
  return /@localhost>?$/.test(mailFrom)
    ? warning(msg('The mail server answers, but most refuse mail from localhost. Set MAIL_FROM.'))
    : good(msg('The mail server answers, and accepts the sign-in.'));
}

export async function checkStorage({ files, config }: Context): Promise<Finding> {
  const mark = randomUUID();
  const key = `doctor-${mark}`;
  const setting = config.bucket ? 'S3_BUCKET' : 'DATA_DIR';
  try {
    await files.put(key, Buffer.from(mark));
    const stored = await files.open(key);
    const read = stored && (await text(stored));
    await files.remove(key);
    if (read !== mark) throw new Error('A file did not come back as it was stored');
    return good(msg('A file was stored, read back and removed.'));
  } catch (error) {
    return problem(
      msg('Photos cannot be stored: {cause}. Check {setting}, and the right to write there.', {
        cause: rootMessageOf(error),
        setting,
      }),
    );
  }
}

export async function checkDisk({ config: { dataDir: folder } }: Context): Promise<Finding> {
  const { bavail, bsize } = await statfs(folder);
  const megabytes = Math.floor((bavail * bsize) / 1e6);
  if (megabytes >= LOW_MEGABYTES) return good(msg('{megabytes, number} MB are free.', { megabytes }));
  return (megabytes < FULL_MEGABYTES ? problem : warning)(
    msg('Only {megabytes, number} MB are free at {folder}. Make room, or send the backups elsewhere with BACKUP_TO.', {
      megabytes,
      folder,
    }),
  );
}

/** No time server is asked. The clock is held against those at hand, and against the latest change on record. */
export async function checkClock(ctx: Context, browserTime: Date | null | undefined): Promise<Finding> {
  const { database, latest } = await onlyRow<{ database: Date; latest: Date | null }>(
    ctx,
    sql`SELECT clock_timestamp() AS database, (SELECT max(created_at) FROM session) AS latest`,
  );
  const ahead = (other: Date | null | undefined): number =>
    other ? Math.round((other.getTime() - ctx.now().getTime()) / MINUTE_MS) : 0;
  const minutes = Math.max(
    Math.abs(ahead(ctx.config.databaseUrl ? database : null)),
    Math.abs(ahead(browserTime)),
    ahead(latest),
  );
  return minutes < MOST_DRIFT_MINUTES
    ? good(msg('It is {time} here.', { time: `${ctx.now().toISOString().slice(0, 16).replace('T', ' ')} UTC` }))
    : problem(
        msg(
          'The clock is {minutes, plural, one {# minute} other {# minutes}} off that of the database, this browser or the latest sign-in. Turn on time synchronisation on each.',
          { minutes },
        ),
      );
}

export async function checkBackup(ctx: Context): Promise<Finding> {
  if (!ctx.config.backups) return warning(msg('No backups are scheduled. Set BACKUP_TO.'));
  const { failure, isLate, lastGood, isOnDataDisk } = await backupStatusOf(ctx, ctx.config.backups);
  if (failure)
    return problem(
      msg('The last backup failed: {cause}. Check BACKUP_TO, and then back up now.', { cause: failure.cause }),
    );
  if (!lastGood)
    return (isLate ? problem : warning)(msg('There is no backup yet. Make one with “sprigbook backup --now”.'));
  const day = lastGood.createdAt.toISOString().slice(0, 10);
  if (isLate)
    return problem(
      msg('The last backup is from {day}. Make one with “sprigbook backup --now”, and look in the log.', { day }),
    );
  return isOnDataDisk
    ? warning(
        msg('The last backup is from {day}, but is on the same disk as the data. Set BACKUP_TO to another.', { day }),
      )
    : good(msg('The last backup is from {day}, and was read back.', { day }));
}

export async function checkSignOn(ctx: Context, settings: SignOnSettings): Promise<Finding> {
  try {
    await discover(settings);
    return good(
      msg('The provider answers. It must know {address} as the redirect address.', { address: returnAddress(ctx) }),
    );
  } catch (error) {
    return problem(msg('The provider cannot be used: {cause}. Check OIDC_ISSUER.', { cause: troubleIn(error) }));
  }
}
