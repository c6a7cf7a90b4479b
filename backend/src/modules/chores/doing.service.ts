// Doing a chore or putting it off. Each can be sent twice, or by two members, and moves it on only once.
import { addDays, type Day } from '../../contract/days';
import { dueAfter, latest } from '../../contract/due-days';
import { FAILED } from '../../contract/messages';
import { dayMeant } from '../../contract/settling';
import { type Context, todayOf } from '../../platform/context';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { refuseFuture } from '../journal/journal.service';
import { insertLocationNotes } from '../location-notes/location-note-store';
import { LocationNote } from '../location-notes/location-note.entity';
import { ownedChores, rhythmOf } from './chore-store';
import { Chore, type Earlier } from './chore.entity';
import { CompleteChoreArgs, RestoreChoreArgs, SnoozeChoreArgs } from './chore.inputs';

type Standing = Pick<Chore, 'dueOn' | 'doneOn' | 'isFinished'>;

const DOING = { access: 'account', writes: true, failure: FAILED.changeTask } as const;

/** Where a chore stands once it is dealt with on a day. */
function after(chore: Chore, date: Day): Partial<Standing> {
  const { dueOn, repeat } = chore;
  if (!dueOn || repeat === 'ONCE') return { isFinished: true };
  const rhythm = rhythmOf(chore, dueOn);
  if (repeat === 'INTERVAL') return { dueOn: dueAfter(rhythm, date) };
  return { dueOn: latest(dueOn, dueAfter(rhythm, latest(date, dayMeant({ ...rhythm, dueOn }, date)))) };
}

async function moveOn(
  ctx: Context,
  chore: Chore,
  changes: Partial<Standing>,
  deed?: Omit<Earlier, keyof Standing>,
): Promise<Chore> {
  const { dueOn, doneOn, isFinished } = chore;
  Object.assign(chore, changes);
  if (!deed && chore.dueOn === dueOn && chore.isFinished === isFinished) return chore;
  return ctx.db.save(Chore, Object.assign(chore, { earlier: { dueOn, doneOn, isFinished, ...deed } }));
}

/** Checks no access. */
export async function doChore(ctx: Context, chore: Chore, date: Day, sitterLinkId?: string): Promise<Chore> {
  const { collectionId, locationId, title, doneOn, isFinished, repeat } = chore;
  if (isFinished || (repeat !== 'ONCE' && doneOn && doneOn >= date)) return chore;
  const note = sole(await insertLocationNotes(ctx, collectionId, [{ locationId, date, note: title, isChore: true }]));
  return moveOn(ctx, chore, { ...after(chore, date), doneOn: date }, { noteId: note.id, sitterLinkId });
}

/** Checks no access. */
export async function undoChore(ctx: Context, chore: Chore): Promise<Chore> {
  if (!chore.earlier) return chore;
  const { noteId, dueOn, doneOn, isFinished } = chore.earlier;
  // A slip of the finger is not worth keeping in the bin, but a note that someone has written in stays.
  if (noteId) await ctx.db.delete(LocationNote, { id: noteId, note: chore.title });
  return ctx.db.save(Chore, Object.assign(chore, { dueOn, doneOn, isFinished, earlier: null }));
}

export const completeChore = operation(
  { ...DOING, isCare: true, input: CompleteChoreArgs },
  async (ctx, id: string, args: CompleteChoreArgs): Promise<Chore> => {
    const chore = await ownedChores.one(ctx, id, 'CARER');
    refuseFuture(ctx, args.date);
    return doChore(ctx, chore, args.date ?? todayOf(ctx));
  },
);

export const skipChore = operation(DOING, async (ctx, id: string): Promise<Chore> => {
  const chore = await ownedChores.one(ctx, id, 'CARER');
  return moveOn(ctx, chore, after(chore, todayOf(ctx)));
});

export const snoozeChore = operation(
  { ...DOING, input: SnoozeChoreArgs },
  async (ctx, id: string, { days, from }: SnoozeChoreArgs): Promise<Chore> => {
    const chore = await ownedChores.one(ctx, id, 'CARER');
    if (chore.isFinished) return chore;
    return moveOn(ctx, chore, { dueOn: latest(addDays(from ?? todayOf(ctx), days ?? 1), chore.dueOn) });
  },
);

export const restoreChore = operation(
  { ...DOING, input: RestoreChoreArgs },
  async (ctx, id: string, { doneOn }: RestoreChoreArgs): Promise<Chore> => {
    const chore = await ownedChores.one(ctx, id, 'CARER');
    return doneOn && doneOn !== chore.doneOn ? chore : undoChore(ctx, chore);
  },
);
