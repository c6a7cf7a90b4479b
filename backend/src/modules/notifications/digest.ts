import pLimit from 'p-limit';
import { type Day, dayIn } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg, type Say } from '../../contract/message';
import { isAtLeast } from '../../contract/roles';
import type { Context, Viewer } from '../../platform/context';
import { firstRow, rows, sql } from '../../platform/database/sql';
import { later, MINUTE_MS } from '../../platform/durations';
import { sayIn } from '../../platform/language';
import { viewerOf } from '../accounts/viewer';
import { headlineOf, isOwed, type RemindedTask, remindedTasks, titleOf } from '../reminders/reminded-tasks';
import { Reminders } from '../reminders/reminders.entity';
import { Channel } from './channel.entity';
import { type Notification, notify } from './notify';

/** Web Push and ntfy take about 4,000 bytes, and JSON may double a character. */
const MOST_BYTES = 1500;
const MOST_LISTED = 15;
const RETRY_MS = 15 * MINUTE_MS;
const PEOPLE_AT_ONCE = 4;

type Subscription = Channel & { timeZone: string; digestHour: number };

/** What is still to do in every collection where this person may do it. */
async function tasksOf(ctx: Context, { userId, roles }: Viewer, today: Day): Promise<RemindedTask[]> {
  const onlyMineIn = (await ctx.db.findBy(Reminders, { userId, onlyMine: true })).map(
    ({ collectionId }) => collectionId,
  );
  const lists: RemindedTask[][] = [];
  for (const [collectionId, role] of roles) {
    const whose = { collectionId, userId, onlyMine: onlyMineIn.includes(collectionId) };
    if (isAtLeast(role, 'CARER')) lists.push(await remindedTasks(ctx, whose, today));
  }
  return lists.flat();
}

function digestOf(say: Say, tasks: RemindedTask[]): Notification {
  const lines = tasks.slice(0, MOST_LISTED).map((task) => titleOf(say, task));
  while (Buffer.byteLength(lines.join('\n')) > MOST_BYTES) lines.pop();
  const more = tasks.length - lines.length;
  return {
    title: headlineOf(say, tasks),
    body: [...lines, ...(more > 0 ? [say(msg('And {more} more.', { more }))] : [])].join('\n'),
  };
}

/** The day is claimed before the call, so a crash can lose a digest but never repeat one. */
async function sendOnce(ctx: Context, channel: Channel, today: Day, digest: Notification | null): Promise<void> {
  const claiming = sql`UPDATE channel SET digest_on = ${today} WHERE id = ${channel.id}
    AND (digest_on IS NULL OR digest_on < ${today}) AND (retry_at IS NULL OR retry_at <= ${ctx.now()}) RETURNING 1`;
  if (ctx.background.isStopping || !(await firstRow(ctx, claiming)) || !digest) return;
  const { outcome } = await notify(ctx, channel, digest);
  // One that timed out may have arrived.
  if (outcome === 'DELIVERED' || outcome === 'TIMED_OUT') return;
  await ctx.db.update(Channel, channel.id, { digestOn: channel.digestOn, retryAt: later(ctx.now(), RETRY_MS) });
}

/** Sends today's digest to everyone whose hour has come, however long ago. */
export async function sendDigests(ctx: Context): Promise<void> {
  const now = ctx.now();
  const all = await rows<Subscription>(
    ctx,
    sql`SELECT channel.*, time_zone, digest_hour FROM channel JOIN account ON account.id = user_id
        WHERE retry_at IS NULL OR retry_at <= ${now}`,
  );
  const due = all.filter(({ timeZone, digestHour, digestOn }) => isOwed(timeZone, digestHour, digestOn, now));
  const inTurn = pLimit(PEOPLE_AT_ONCE);
  await Promise.all(
    [...groupBy(due, ({ userId }) => userId)].map(([userId, channels]) =>
      inTurn(async () => {
        const today = dayIn(channels[0].timeZone, now);
        const reader = await viewerOf(ctx, userId);
        const tasks = reader ? await tasksOf(ctx, reader, today) : [];
        const digest = reader && tasks.length > 0 ? digestOf(sayIn(reader.language), tasks) : null;
        await Promise.all(channels.map((channel) => sendOnce(ctx, channel, today, digest)));
      }),
    ),
  );
}
