import { Any } from 'typeorm';
import { DEFAULT_MEASURED, isCare, type JournalKind } from '../../contract/care';
import type { Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { bearsOn } from '../../contract/settling';
import { suitsHarvest } from '../../contract/units';
import { isUuid } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { rows, sql } from '../../platform/database/sql';
import { invalid, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { latestToday } from '../plants/plant-links';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { careOf, followJournal } from '../schedules/schedule-store';
import type { Schedule } from '../schedules/schedule.entity';
import { IdsInput } from '../schedules/schedule.inputs';
import { readBloomEnd } from './bloom-end';
import { writeOnce } from './client-keys';
import { linkPhotos, photosNamedIn, replacePhotos } from './entry-photos';
import { JournalEntry } from './journal-entry.entity';
import { entriesToDelete, type EntryDraft, entryFor, insertEntries, ownedEntries } from './journal-store';
import { type EntryDetailsInput, LogCareInput, UndoCareInput, UpdateJournalEntryInput } from './journal.inputs';

type Quantity = Pick<JournalEntry, 'amount' | 'unit' | 'measured'>;

function readQuantity(kind: JournalKind, { amount = null, unit = null, measured }: EntryDetailsInput): Quantity {
  if (amount === null) {
    if (unit) throw invalid('amount', msg('Amount is required with a unit'));
    return { amount, unit, measured: null };
  }
  if (kind !== 'MEASURE' && kind !== 'HARVEST')
    throw invalid('amount', msg('Only a measurement or harvest has an amount'));
  if (!unit) throw invalid('unit', msg('Unit is required with an amount'));
  if (kind === 'HARVEST' && !suitsHarvest(unit)) throw invalid('unit', msg('A harvest is weighed or counted'));
  return { amount, unit, measured: kind === 'MEASURE' ? (measured ?? DEFAULT_MEASURED) : null };
}

export function refuseFuture(ctx: AccountContext, date: Day | null | undefined, field = 'date'): void {
  if (date && date > latestToday(ctx)) throw invalid(field, msg('Date cannot be in the future'));
}

/** A task that is gone or is not theirs is passed over: the care was given all the same. */
async function tasksOf(ctx: AccountContext, plants: Plant[], input: LogCareInput): Promise<Map<string, Schedule[]>> {
  if (!input.taskIds?.length) return new Map();
  const tasks = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule WHERE id = ANY(${input.taskIds.filter(isUuid)}) AND kind = ${input.kind}
          AND plant_id = ANY(${plants.map((plant) => plant.id)})`,
  );
  return groupBy(tasks, (task) => task.plantId);
}

/** The ids of the tasks that the journal has already settled on that day. */
async function doneOn(ctx: AccountContext, date: Day, tasks: Schedule[]): Promise<Set<string>> {
  const entries = await ctx.db.findBy(JournalEntry, { plantId: Any(tasks.map((task) => task.plantId)), date });
  const ofPlant = groupBy(entries, (entry) => entry.plantId);
  const done = tasks.filter((task) => ofPlant.get(task.plantId)?.some((entry) => bearsOn(careOf(entry), task)));
  return new Set(done.map((task) => task.id));
}

export const logCare = operation(
  { access: 'account', writes: true, isCare: true, input: LogCareInput, failure: msg('Failed to log care') },
  (ctx, input: LogCareInput): Promise<JournalEntry[]> => {
    return writeOnce(ctx, input.clientKey, async () => {
      const plants = await ownedPlants[input.skipMissing ? 'remaining' : 'all'](ctx, input.plantIds, 'CARER');
      if (plants.length === 0 && input.skipMissing) throw notFound(msg('Plant not found'));
      const { kind, note } = input;
      refuseFuture(ctx, input.date);
      const date = input.date ?? todayOf(ctx);
      refuseFuture(ctx, input.endedOn, 'endedOn');
      const endedOn = readBloomEnd({ kind, date, endedOn: input.endedOn });
      const quantity = readQuantity(kind, input);
      const tasks = await tasksOf(ctx, plants, input);
      const found = [...tasks.values()].flat();
      const done = input.skipDone ? await doneOn(ctx, date, found) : undefined;
      // Done on a task that has since been deleted must not settle the plant's other tasks.
      const namesLostTask = found.length < new Set(input.taskIds).size;

      const drafts = plants.flatMap(({ id: plantId, collectionId }): EntryDraft[] => {
        const draft = { collectionId, plantId, kind, date, note, wasDueOn: namesLostTask ? date : null };
        const forTasks = tasks
          .get(plantId)
          ?.filter((task) => !done?.has(task.id))
          .map((task) => entryFor(task, date, note));
        // One harvest that settles two tasks is still one harvest.
        return (forTasks ?? [draft]).map((each, index) => (index === 0 ? { ...each, ...quantity, endedOn } : each));
      });
      const entries = await insertEntries(ctx, drafts);
      await linkPhotos(
        ctx,
        entries,
        await photosNamedIn(
          ctx,
          input,
          plants.map(({ id }) => id),
        ),
      );
      await followJournal(ctx, entries);
      return entries;
    });
  },
);

export const updateJournalEntry = operation(
  { access: 'account', writes: true, input: UpdateJournalEntryInput, failure: msg('Failed to update the entry') },
  async (ctx, id: string, { photoIds, ...changes }: UpdateJournalEntryInput): Promise<JournalEntry> => {
    const before = await ownedEntries.one(ctx, id, 'EDITOR');
    if (changes.kind && !isCare(before.kind))
      throw invalid('kind', msg('A change of status or location keeps its kind'));
    if (changes.date !== before.date) refuseFuture(ctx, changes.date);
    if (changes.endedOn !== before.endedOn) refuseFuture(ctx, changes.endedOn, 'endedOn');

    const leavesItsTask = changes.kind !== undefined && changes.kind !== before.kind;
    const changed = {
      ...before,
      ...(leavesItsTask && { scheduleId: null, wasDueOn: null, endedOn: null }),
      ...changes,
    };
    const entry = { ...changed, ...readQuantity(changed.kind, changed), endedOn: readBloomEnd(changed) };
    await updateAll(ctx, JournalEntry, [entry]);
    if (photoIds !== undefined) await replacePhotos(ctx, entry, photoIds);
    await followJournal(ctx, [before, entry]);
    return entry;
  },
);

async function removeEntries(
  ctx: AccountContext,
  ids: string[],
  remove: (found: string[]) => Promise<unknown>,
): Promise<string[]> {
  const entries = await entriesToDelete(ctx, ids);
  const removed = entries.map((entry) => entry.id);
  await remove(removed);
  await followJournal(ctx, entries);
  return removed;
}

/** All of them or none. Their tasks go back to where they were without them. */
export const deleteJournalEntries = operation(
  { access: 'account', writes: true, input: IdsInput, failure: msg('Failed to delete the entry') },
  (ctx, input: IdsInput): Promise<string[]> =>
    removeEntries(ctx, input.ids, (ids) => moveToBin(ctx, JournalEntry, ids)),
);

/** If the care has not arrived, this uses up its key, so that it writes nothing when it does. */
export const undoCare = operation(
  { access: 'account', writes: true, isCare: true, input: UndoCareInput, failure: msg('Failed to undo') },
  async (ctx, input: UndoCareInput): Promise<string[]> => {
    const entries = await writeOnce(ctx, input.clientKey, () => Promise.resolve([]));
    return removeEntries(
      ctx,
      entries.map(({ id }) => id),
      // A slip of the finger is not worth keeping in the bin.
      (ids) => ctx.db.delete(JournalEntry, { id: Any(ids) }),
    );
  },
);
