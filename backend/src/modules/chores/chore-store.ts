import { randomUUID } from 'node:crypto';
import type { Day } from '../../contract/days';
import { dueAfter, type Rhythm } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import { type Context, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { loaderById } from '../../platform/loaders';
import { readPace } from '../schedules/schedule.service';
import { Chore } from './chore.entity';
import type { CreateChoreInput } from './chore.inputs';

export const ownedChores = ownedRecords(Chore, msg('Task not found'));
export const loadChore = loaderById(Chore);

export function rhythmOf({ repeat, everyDays, seasonMonths, seasonEveryDays, firstDueOn }: Chore, dueOn: Day): Rhythm {
  return { repeat, everyDays, seasonMonths, seasonEveryDays, firstDueOn: firstDueOn ?? dueOn };
}

/** The days of a chore that starts afresh. One that repeats needs a day, and waits out the months of a pause. */
export function startChore(
  pace: Omit<Rhythm, 'firstDueOn'>,
  given: Day | null,
  today: Day,
): Pick<Chore, 'firstDueOn' | 'dueOn'> {
  const firstDueOn = given ?? (pace.repeat === 'ONCE' ? null : today);
  return { firstDueOn, dueOn: firstDueOn && dueAfter({ ...pace, firstDueOn }, null) };
}

export type ChoreDraft = CreateChoreInput &
  Partial<Pick<Chore, 'id' | 'archiveKey' | 'doneOn' | 'isFinished' | 'createdAt'>>;

/** Refuses a rhythm that makes no sense, and checks nothing else. */
export async function insertChores(
  ctx: Context,
  collectionId: string,
  drafts: readonly ChoreDraft[],
): Promise<Chore[]> {
  const [today, now] = [todayOf(ctx), ctx.now()];
  const chores = drafts.map((draft): Chore => {
    const pace = readPace(draft);
    return {
      ...pace,
      ...startChore(pace, draft.dueOn ?? null, today),
      id: draft.id ?? randomUUID(),
      collectionId,
      archiveKey: draft.archiveKey ?? randomUUID(),
      locationId: draft.locationId ?? null,
      title: draft.title,
      note: draft.note ?? null,
      doneOn: draft.doneOn ?? null,
      isFinished: draft.isFinished ?? false,
      assigneeId: draft.assigneeId ?? null,
      earlier: null,
      createdAt: draft.createdAt ?? now,
    };
  });
  await insertAll(ctx, Chore, chores);
  return chores;
}
