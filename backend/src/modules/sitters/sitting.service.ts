// What the holder of a link can see and do. Each operation takes the token, since there is no viewer.
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import type { Context } from '../../platform/context';
import { count, execute, firstRow, onlyRow, rows, sql, type Sql } from '../../platform/database/sql';
import { inTransaction, takeTurn } from '../../platform/database/transaction';
import { HOUR_MS, later } from '../../platform/durations';
import { conflict, notFound } from '../../platform/errors';
import { orderBy } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import type { Limit } from '../../platform/rate-limit';
import type { JournalEntry } from '../journal/journal-entry.entity';
import { loadAuthorName } from '../journal/journal-reading.service';
import { entryFor, insertEntries } from '../journal/journal-store';
import { loadCoverPhoto } from '../photos/photo-store';
import type { Photo } from '../photos/photo.entity';
import { followJournal, IS_OPEN, TASK_ORDER } from '../schedules/schedule-store';
import type { Schedule } from '../schedules/schedule.entity';
import { requireOpenLink, todayAt } from './link-store';
import { mailSitterMessages } from './message.service';
import { isChoreDone, isChoreDue, takeBackChores, tickOffChores } from './sitter-chores';
import { isCoveredBy, type Place, placesOf, type TaskIds } from './sitter-tasks';
import { type SitterLink, SitterMessage } from './sitter.entity';
import { SitterFormInput } from './sitter.inputs';

/** On the phone, the rest appear as these are done. */
const MOST_SHOWN = { phone: 300, sheet: 2000 };
const MOST_MESSAGES_SHOWN = 10;
const TAPS: Limit = { name: 'sitter-taps', tries: 1000, minutes: 15 };
const MESSAGES: Limit = { name: 'sitter-messages', tries: 30, minutes: 24 * 60 };

export interface Sitting {
  link: SitterLink;
  gardenerName: string;
  today: Day;
  places: Place[];
  /** How many tasks there was no room for. */
  leftOut: number;
}

export interface SittersDay extends Sitting {
  /** The next of their days on which something falls due. */
  nextDueOn: Day | null;
  messages: SitterMessage[];
}

const dueBy = (link: SitterLink, day: Day): Sql =>
  sql`FROM care_schedule WHERE ${isCoveredBy(link)} AND ${IS_OPEN} AND due_on <= ${day}`;

const choresDueBy = (link: SitterLink, day: Day): Sql => sql`FROM chore WHERE ${isChoreDue(link, day)}`;

const doneOn = (link: SitterLink, day: Day): Sql =>
  sql`FROM journal_entry WHERE sitter_link_id = ${link.id} AND date = ${day} AND ${isCoveredBy(link)}`;

/** The first of the tasks that are due by a day, with any others that `also` gives. */
async function sittingOf(ctx: Context, link: SitterLink, day: Day, most: number, also?: TaskIds): Promise<Sitting> {
  const today = todayAt(ctx, link);
  const [schedules, chores] = [dueBy(link, day), choresDueBy(link, day)];
  const first = (due: Sql, order: Sql, others?: Sql): Sql => {
    const ids = sql`SELECT id ${due} ORDER BY ${order} LIMIT ${most}`;
    return others ? sql`(${ids}) UNION (${others})` : ids;
  };
  const beyond = async (due: Sql): Promise<number> => Math.max(0, (await count(ctx, due)) - most);
  return {
    link,
    today,
    gardenerName: (await loadAuthorName(ctx, link.createdById)) ?? '',
    places: await placesOf(ctx, link, today, {
      schedules: first(schedules, orderBy(TASK_ORDER), also?.schedules),
      chores: first(chores, sql`due_on, id`, also?.chores),
    }),
    leftOut: (await beyond(schedules)) + (await beyond(chores)),
  };
}

/** What is due today and what the sitter has done today. Before their first day, that is nothing. */
export const getSittersDay = operation({ access: 'anyone' }, async (ctx, token: string): Promise<SittersDay> => {
  const link = await requireOpenLink(ctx, token);
  const today = todayAt(ctx, link);
  const lastDueOn = link.startsOn <= today ? today : '-infinity';
  const done = {
    schedules: sql`SELECT schedule_id ${doneOn(link, today)} ORDER BY created_at DESC LIMIT ${MOST_SHOWN.phone}`,
    chores: sql`SELECT id FROM chore WHERE ${isChoreDone(link, today)} ORDER BY id LIMIT ${MOST_SHOWN.phone}`,
  };
  const next = (due: Sql): Sql => sql`(SELECT min(due_on) ${due} AND due_on > ${today})`;
  const { nextDueOn } = await onlyRow<Pick<SittersDay, 'nextDueOn'>>(
    ctx,
    sql`SELECT least(${next(dueBy(link, link.endsOn))}, ${next(choresDueBy(link, link.endsOn))}) AS next_due_on`,
  );
  const messages = await ctx.db.find(SitterMessage, {
    where: { linkId: link.id },
    order: { sentAt: 'DESC' },
    take: MOST_MESSAGES_SHOWN,
  });
  return { ...(await sittingOf(ctx, link, lastDueOn, MOST_SHOWN.phone, done)), nextDueOn, messages };
});

/** Every task that may fall on one of the sitter's days. */
export const getWholeSitting = operation({ access: 'anyone' }, async (ctx, token: string): Promise<Sitting> => {
  const link = await requireOpenLink(ctx, token);
  return sittingOf(ctx, link, link.endsOn, MOST_SHOWN.sheet);
});

/** The cover of a plant that has a schedule in the link's locations, and no other photo. */
export const getSittersPhoto = operation(
  { access: 'anyone' },
  async (ctx, token: string, plantId: string): Promise<Photo> => {
    const link = await requireOpenLink(ctx, token);
    const covering = sql`SELECT plant_id FROM care_schedule WHERE plant_id = ${plantId} AND ${isCoveredBy(link)} LIMIT 1`;
    const task = isUuid(plantId) ? await firstRow<Pick<Schedule, 'plantId'>>(ctx, covering) : undefined;
    const photo = await loadCoverPhoto(ctx, task?.plantId);
    if (!photo) throw notFound(msg('Photo not found'));
    return photo;
  },
);

/** Passes over a task that is not due, so a second tap or an old screen logs nothing twice. */
async function tickOff(ctx: Context, link: SitterLink, ids: string[]): Promise<void> {
  const today = todayAt(ctx, link);
  if (today < link.startsOn) throw conflict(msg('Your first day has not come yet'));
  const wanted = sql`${dueBy(link, today)} AND id = ANY(${ids.filter(isUuid)})`;
  // The plants' locks, as in `logCare`, so that of two people who press Done the second sees the first.
  await execute(ctx, sql`SELECT FROM plant WHERE id IN (SELECT plant_id ${wanted}) ORDER BY id FOR NO KEY UPDATE`);
  const tasks = await rows<Schedule>(ctx, sql`SELECT * ${wanted}`);
  const drafts = tasks.map((task) => ({ ...entryFor(task, today), sitterLinkId: link.id }));
  await followJournal(ctx, await insertEntries(ctx, drafts));
  await tickOffChores(ctx, link, today, ids);
}

/** Only what this link logged today. */
async function takeBack(ctx: Context, link: SitterLink, ids: string[]): Promise<void> {
  const today = todayAt(ctx, link);
  const deleting = sql`DELETE ${doneOn(link, today)} AND id = ANY(${ids.filter(isUuid)}) RETURNING *`;
  await followJournal(ctx, await rows<JournalEntry>(ctx, deleting));
  await takeBackChores(ctx, link, today, ids);
}

/** The same words within the hour are a repeat, sent because the answer was lost. */
async function leaveMessage(ctx: Context, { id, collectionId }: SitterLink, text: string): Promise<void> {
  await takeTurn(ctx, `sitter ${id}`);
  const recent = sql`SELECT id FROM sitter_message
    WHERE link_id = ${id} AND text = ${text} AND sent_at > ${later(ctx.now(), -HOUR_MS)}`;
  if (await firstRow(ctx, recent)) return;
  await ctx.db.insert(SitterMessage, { collectionId, linkId: id, text, sentAt: ctx.now() });
}

export const actAsSitter = operation(
  { access: 'anyone', writes: 'manual', input: SitterFormInput },
  async (ctx, token: string, { done, undo, message }: SitterFormInput): Promise<void> => {
    const link = await requireOpenLink(ctx, token);
    await ctx.limiter.spend([message ? MESSAGES : TAPS, link.id]);
    // Under the mutations' names, so that the history words it as it does a member's care.
    const action = undo ? 'undoCare' : 'logCare';
    await inTransaction({ ...ctx, viewer: null, keyedWrite: null, sitterName: link.name, action }, async (tx) => {
      if (message) await leaveMessage(tx, link, message);
      else if (undo) await takeBack(tx, link, undo);
      else await tickOff(tx, link, done ?? []);
    });
    if (message) ctx.background.run("mailing a sitter's message", () => mailSitterMessages({ ...ctx, budget: null }));
  },
);
