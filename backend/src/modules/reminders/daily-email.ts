import { type Day, dayIn, daysBetween } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg, type Say } from '../../contract/message';
import type { Context } from '../../platform/context';
import { firstRow, rows, sql } from '../../platform/database/sql';
import { onOneInstance } from '../../platform/database/transaction';
import { sayIn } from '../../platform/language';
import { type Claim, type Mail, sendOrGiveUp } from '../../platform/mail';
import { headlineOf, isOwed, memberFor, oneLine, type RemindedTask, remindedTasks, titleOf } from './reminded-tasks';
import { Reminders } from './reminders.entity';

const MOST_LISTED = 100;

interface Subscriber extends Reminders {
  emailHour: number;
  email: string;
  timeZone: string;
}

/** Sends today's email to everyone whose hour has come, however long ago. Days that were missed are not made up. */
export function sendDailyEmails(ctx: Context): Promise<void> {
  return onOneInstance(ctx, 'daily email', async () => {
    const subscribers = await rows<Subscriber>(
      ctx,
      sql`SELECT reminders.*, email, time_zone FROM reminders JOIN account ON account.id = user_id
          WHERE email_hour IS NOT NULL`,
    );
    for (const subscriber of subscribers) {
      if (ctx.background.isStopping) return;
      const now = ctx.now();
      const { timeZone, emailHour, emailedOn } = subscriber;
      if (isOwed(timeZone, emailHour, emailedOn, now)) await sendOnce(ctx, subscriber, dayIn(timeZone, now));
    }
  });
}

/** Throws if the mail server is away, which ends this round: the next one starts in a minute. */
async function sendOnce(ctx: Context, subscriber: Subscriber, today: Day): Promise<void> {
  const claim = claimOn(ctx, subscriber, today);
  const member = await memberFor(ctx, subscriber);
  const tasks = member ? await remindedTasks(ctx, subscriber, today) : [];
  if (member && tasks.length > 0)
    await sendOrGiveUp(ctx, dailyMail(ctx, sayIn(member.language), subscriber.email, tasks, today), claim);
  else await claim.take();
}

function claimOn(ctx: Context, { userId, collectionId, emailedOn }: Subscriber, today: Day): Claim {
  const taking = sql`UPDATE reminders SET emailed_on = ${today}
    WHERE user_id = ${userId} AND collection_id = ${collectionId}
      AND email_hour IS NOT NULL AND (emailed_on IS NULL OR emailed_on < ${today})
    RETURNING user_id`;
  return {
    take: async () => (await firstRow(ctx, taking)) !== undefined,
    giveBack: () => ctx.db.update(Reminders, { userId, collectionId }, { emailedOn }),
  };
}

function dailyMail({ config }: Context, say: Say, to: string, tasks: RemindedTask[], today: Day): Mail {
  const lineOf = (task: RemindedTask): string => {
    const late = daysBetween(task.dueOn, today);
    const title = titleOf(say, task);
    if (late <= 0) return `- ${title}`;
    return `- ${say(msg('{title} ({late, plural, one {# day} other {# days}} overdue)', { title, late }))}`;
  };
  const places = groupBy(tasks.slice(0, MOST_LISTED), (task) => oneLine(task.place ?? say(msg('No location'))));
  const more = tasks.length - MOST_LISTED;
  const paragraphs = [
    ...[...places].map(([place, here]) => [place, ...here.map(lineOf)].join('\n')),
    ...(more > 0 ? [say(msg('And {more} more.', { more }))] : []),
    say(msg('Tick them off: {url}', { url: `${config.publicUrl}/dashboard` })),
    say(msg('Change the hour of this email, or stop it: {url}', { url: `${config.publicUrl}/profile` })),
  ];
  return { to, subject: headlineOf(say, tasks), text: `${paragraphs.join('\n\n')}\n` };
}
