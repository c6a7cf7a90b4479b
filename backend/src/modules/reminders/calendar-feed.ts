import { ICalCalendar, type ICalEventData, ICalEventRepeatingFreq, ICalEventTransparency } from 'ical-generator';
import { addDays, type Day, dayIn } from '../../contract/days';
import { latest } from '../../contract/due-days';
import { msg, type Say } from '../../contract/message';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import { sayIn } from '../../platform/language';
import type { WebPage } from '../../platform/module';
import { digestOf } from '../../platform/secrets';
import { type Run, runFinder } from './due-runs';
import { memberFor, oneLine, type RemindedTask, remindedTasks, titleOf } from './reminded-tasks';
import { Reminders } from './reminders.entity';

const REFRESH_SECONDS = 3600;
const PRODUCT = { company: 'Sprigbook', product: 'Care', language: 'EN' };

/** RFC 5545 asks for at least one component, and this is one that a calendar does not show. */
const UTC_ZONE = {
  name: 'Etc/UTC',
  generator: (name: string): string =>
    [
      'BEGIN:VTIMEZONE',
      `TZID:${name}`,
      'BEGIN:STANDARD',
      'DTSTART:19700101T000000',
      'TZOFFSETFROM:+0000',
      'TZOFFSETTO:+0000',
      'END:STANDARD',
      'END:VTIMEZONE',
    ].join('\n'),
};

export const feedUrl = (ctx: Context, token: string): string => `${ctx.config.publicUrl}/feeds/${token}/care.ics`;

function eventsOf(ctx: Context, say: Say, task: RemindedTask, runs: readonly Run[], today: Day): ICalEventData[] {
  return runs.map(({ start, everyDays, count }, index) => ({
    id: `${task.id}${index === 0 ? '' : `-${index}`}@sprigbook`,
    stamp: ctx.now(),
    allDay: true,
    start: new Date(start),
    // An overdue task stretches to today, where it is seen, and is still one event.
    end: new Date(addDays(latest(start, today), 1)),
    repeating: count > 1 ? { freq: ICalEventRepeatingFreq.DAILY, interval: everyDays, count } : null,
    summary: titleOf(say, task),
    description: task.note && oneLine(task.note),
    location: task.place && oneLine(task.place),
    url: `${ctx.config.publicUrl}${task.path}`,
    transparency: ICalEventTransparency.TRANSPARENT,
  }));
}

async function calendarOf(ctx: Context, say: Say, tasks: RemindedTask[], today: Day): Promise<string> {
  const runsOf = runFinder(today);
  const events: ICalEventData[] = [];
  await paced(tasks, (task) => events.push(...eventsOf(ctx, say, task, runsOf(task), today)));
  const timezone = events.length === 0 ? UTC_ZONE : null;
  const calendar = new ICalCalendar({
    name: say(msg('Sprigbook care')),
    prodId: PRODUCT,
    ttl: REFRESH_SECONDS,
    timezone,
    events,
  });
  return `${calendar.toString()}\r\n`;
}

/** Requests are logged by this pattern, so the token in the path never reaches the log. */
export const calendarFeedPage: WebPage = {
  path: '/feeds/:token/care.ics',
  async serve(ctx, request, response): Promise<void> {
    const feed = await ctx.db.findOneBy(Reminders, { feedDigest: digestOf(String(request.params.token)) });
    const member = feed && (await memberFor(ctx, feed));
    if (!feed || !member) throw notFound(msg('Calendar not found'));
    const tasks = await remindedTasks(ctx, feed);
    response
      .set({ 'Cache-Control': 'private, no-store', 'X-Robots-Tag': 'noindex' })
      .type('text/calendar')
      .send(await calendarOf(ctx, sayIn(member.language), tasks, dayIn(member.timeZone, ctx.now())));
  },
};
