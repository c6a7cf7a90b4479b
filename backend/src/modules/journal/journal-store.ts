import { randomUUID } from 'node:crypto';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { dayMeant } from '../../contract/settling';
import { ownedRecords, requireRole } from '../../platform/access';
import { type AccountContext, type Context, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import type { Schedule } from '../schedules/schedule.entity';
import { JournalEntry } from './journal-entry.entity';

export const ownedEntries = ownedRecords(JournalEntry, msg('Journal entry not found'));

/** A carer may take back their own, and an editor anyone's. */
export async function entriesToDelete(ctx: AccountContext, ids: readonly string[]): Promise<JournalEntry[]> {
  const entries = await ownedEntries.all(ctx, ids, 'CARER');
  for (const entry of entries) if (entry.authorId !== ctx.viewer.userId) requireRole(ctx, entry.collectionId, 'EDITOR');
  return entries;
}

export type EntryDraft = Pick<JournalEntry, 'collectionId' | 'plantId' | 'kind'> & {
  [Field in keyof JournalEntry]?: JournalEntry[Field] | null;
};

/** The entry that settles a task on a day. */
export function entryFor(task: Schedule, date: Day, note?: string | null): EntryDraft {
  const { id: scheduleId, collectionId, plantId, kind } = task;
  return { collectionId, plantId, kind, date, note: note ?? task.note, scheduleId, wasDueOn: dayMeant(task, date) };
}

/** Writes entries, by the viewer and for their today unless a draft says otherwise. Checks no access, moves no task. */
export async function insertEntries(ctx: Context, drafts: readonly EntryDraft[]): Promise<JournalEntry[]> {
  const now = ctx.now();
  const today = todayOf(ctx);
  const entries = drafts.map((draft): JournalEntry => ({
    id: draft.id ?? randomUUID(),
    collectionId: draft.collectionId,
    plantId: draft.plantId,
    kind: draft.kind,
    date: draft.date ?? today,
    endedOn: draft.endedOn ?? null,
    note: draft.note ?? null,
    amount: draft.amount ?? null,
    unit: draft.unit ?? null,
    measured: draft.measured ?? null,
    changedFrom: draft.changedFrom ?? null,
    changedTo: draft.changedTo ?? null,
    fromLocationId: draft.fromLocationId ?? null,
    scheduleId: draft.scheduleId ?? null,
    wasDueOn: draft.wasDueOn ?? null,
    authorId: draft.authorId === undefined ? (ctx.viewer?.userId ?? null) : draft.authorId,
    sitterLinkId: draft.sitterLinkId ?? null,
    createdAt: draft.createdAt ?? now,
  }));
  await insertAll(ctx, JournalEntry, entries);
  return entries;
}
