// The one way to sow from a packet, whether from its page, its task or the plan. None of it checks the role.
import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { giveBack, takeFrom } from '../../contract/seeds';
import { type AccountContext, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { moveToBin } from '../bin/move-to-bin';
import { JournalEntry } from '../journal/journal-entry.entity';
import { entryFor, insertEntries } from '../journal/journal-store';
import { checkPlantDetails } from '../plants/plant-links';
import { insertPlants, ownedPlants, savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { followJournal, IS_OPEN } from '../schedules/schedule-store';
import type { Schedule } from '../schedules/schedule.entity';
import type { SowPacketInput } from './propagation.inputs';
import { logSowing, numberedNames, raiseFrom } from './raise';
import { Sowing } from './sowing.entity';
import { saveSowing } from './sowing.service';

type SowingDraft = Pick<Sowing, 'seedsSown'> & Partial<Sowing> & Pick<SowPacketInput, 'gramsSown'>;

/** Takes the seed out of the packet. */
export async function recordSowing(ctx: AccountContext, packet: Plant, draft: SowingDraft): Promise<Sowing> {
  const { seedsSown, gramsSown, germinated = null, isTest = false, seedlingIds = [], entryId = null } = draft;
  const stock =
    packet.seedStock === null ? null : takeFrom(packet.seedStock, { seeds: seedsSown, grams: gramsSown ?? 0 });
  if (stock && stock.left !== packet.seedStock)
    await savePlants(ctx, [Object.assign(packet, { seedStock: stock.left })]);
  return saveSowing(ctx, {
    collectionId: packet.collectionId,
    plantId: packet.id,
    sownOn: draft.sownOn ?? todayOf(ctx),
    stockTaken: stock?.taken ?? null,
    createdAt: ctx.now(),
    seedsSown,
    germinated,
    isTest,
    seedlingIds,
    entryId,
  });
}

/** A packet that has a task to sow it gets the journal entry that settles that. Gives the entry's id. */
async function settleTask(
  ctx: AccountContext,
  packet: Plant,
  date: Day,
  taskId?: string | null,
): Promise<string | null> {
  const { id: plantId, collectionId } = packet;
  const tasks = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule WHERE plant_id = ${plantId} AND kind = 'SOW' AND ${IS_OPEN}`,
  );
  const named = tasks.find(({ id }) => id === taskId);
  // A task that someone has done meanwhile must not settle the packet's next one.
  if (taskId ? !named : tasks.length === 0) return null;
  const entries = await insertEntries(ctx, [
    named ? entryFor(named, date) : { collectionId, plantId, kind: 'SOW', date },
  ]);
  await followJournal(ctx, entries);
  return entries[0]?.id ?? null;
}

export async function sowFrom(
  ctx: AccountContext,
  packet: Plant,
  input: SowPacketInput,
): Promise<{ sowing: Sowing; seedlings: Plant[] }> {
  const sownOn = input.plantedDate ?? todayOf(ctx);
  const seedlings = await raiseFrom(ctx, packet, { ...input, method: 'SOW', plantedDate: sownOn });
  const sowing = await recordSowing(ctx, packet, {
    sownOn,
    seedsSown: input.seedsSown ?? Math.min(input.count * (input.quantity ?? 1), MAX_COUNT.quantity),
    gramsSown: input.gramsSown,
    germinated: input.germinated,
    seedlingIds: seedlings.map(({ id }) => id),
    entryId: await settleTask(ctx, packet, sownOn, input.taskId),
  });
  return { sowing, seedlings };
}

/** For seed that was never entered in the box. */
export async function sowWithoutPacket(
  ctx: AccountContext,
  { collectionId, name, plantVarietyId }: Pick<Plant, 'collectionId' | 'plantVarietyId'> & { name: string },
  { count, quantity, displayName, locationId, plantedDate }: SowPacketInput,
): Promise<Plant[]> {
  await checkPlantDetails(ctx, collectionId, { locationId, plantedDate });
  const names = await numberedNames(ctx, collectionId, displayName ?? name, count, 0);
  const drafts = names.map((each) => ({ displayName: each, plantVarietyId, quantity, locationId, plantedDate }));
  const seedlings = await insertPlants(ctx, collectionId, drafts);
  await logSowing(ctx, seedlings, plantedDate ?? todayOf(ctx));
  return seedlings;
}

/** The seed goes back in the packet and its task is due again. The plants go to the bin, since they may have photos by now. */
export async function takeSowingBack(ctx: AccountContext, sowing: Sowing): Promise<void> {
  const packet = await ownedPlants.one(ctx, sowing.plantId, 'CARER');
  if (packet.seedStock !== null && sowing.stockTaken !== null) {
    packet.seedStock = giveBack(packet.seedStock, sowing.stockTaken);
    await savePlants(ctx, [packet]);
  }
  const entries = sowing.entryId ? await ctx.db.findBy(JournalEntry, { id: sowing.entryId }) : [];
  for (const { id } of entries) await ctx.db.delete(JournalEntry, id);
  await followJournal(ctx, entries);
  await moveToBin(ctx, Plant, sowing.seedlingIds);
  await ctx.db.delete(Sowing, sowing.id);
}
