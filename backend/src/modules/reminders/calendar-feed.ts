import { ICalCalendar, ICalEventTransparency } from 'ical-generator';
import { addDays, type Day, dayIn } from '../../contract/days';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import type { WebPage } from '../../platform/module';
import { digestOf } from '../../platform/secrets';
import { latest } from '../care/due-days';
import { memberFor, oneLine, type RemindedTask, remindedTasks, titleOf } from './reminded-tasks';
import { Reminders } from './reminders.entity';

const REFRESH_SECONDS = 3600;

export const feedUrl = (ctx: Context, token: string): string => `${ctx.config.publicUrl}/feeds/${token}/care.ics`;

function calendarOf(ctx: Context, tasks: RemindedTask[], today: Day): string {
  const events = tasks.map((task) => ({
    id: `${task.id}@sprigbook`,
    stamp: ctx.now(),
    allDay: true,
    start: new Date(task.dueOn),
    // An overdue task stretches to today, where it is seen, and is still one event.
    end: new Date(addDays(latest(task.dueOn, today), 1)),
    summary: titleOf(task),
    description: task.note && oneLine(task.note),
    location: task.place && oneLine(task.place),
    url: `${ctx.config.publicUrl}/plants/${task.plantId}`,
    transparency: ICalEventTransparency.TRANSPARENT,
  }));
  const prodId = { company: 'Sprigbook', product: 'Care', language: 'EN' };
  return `${new ICalCalendar({ name: 'Sprigbook care', prodId, ttl: REFRESH_SECONDS, events }).toString()}\r\n`;
}

/** Requests are logged by this pattern, so the token in the path never reaches the log. */
export const calendarFeedPage: WebPage = {
  path: '/feeds/:token/care.ics',
  async serve(ctx, request, response): Promise<void> {
    const feed = await ctx.db.findOneBy(Reminders, { feedDigest: digestOf(String(request.params.token)) });
    const member = feed && (await memberFor(ctx, feed));
    if (!feed || !member) throw notFound('Calendar');
    const tasks = await remindedTasks(ctx, feed.collectionId);
    response
      .set({ 'Cache-Control': 'private, no-store', 'X-Robots-Tag': 'noindex' })
      .type('text/calendar')
      .send(calendarOf(ctx, tasks, dayIn(member.timeZone, ctx.now())));
  },
};
