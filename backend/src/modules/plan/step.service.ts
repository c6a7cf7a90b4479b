// A carer may do the steps, though they make and move plants: an editor has decided on those in planning them.
import type { SowingStep } from '../../contract/crops';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { isSowing } from '../../contract/plan';
import { requireRole } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { execute, rows, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import type { JournalEntry } from '../journal/journal-entry.entity';
import { insertEntries } from '../journal/journal-store';
import { refuseFuture } from '../journal/journal.service';
import { loadLocation } from '../locations/location.service';
import { ownedPlants, savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import type { SowPacketInput } from '../propagation/propagation.inputs';
import { sowFrom, sowWithoutPacket, takeSowingBack } from '../propagation/sow';
import { Sowing } from '../propagation/sowing.entity';
import { followJournal } from '../schedules/schedule-store';
import { outcomeOf, stepsNow } from './outcome';
import { ownedPlannedSowings, savePlannedSowing } from './plan-store';
import { DoPlanStepInput, PlanStepInput, SnoozePlanInput } from './plan.inputs';
import { PlannedPlant, type PlannedSowing } from './planned-sowing.entity';
import { bestOf, packetFinder } from './supply';

const DOING = { access: 'account', writes: true, failure: FAILED.changeTask } as const;

async function packetFor(
  ctx: AccountContext,
  planned: PlannedSowing,
  chosenId?: string | null,
): Promise<Plant | undefined> {
  const { collectionId } = planned;
  if (chosenId) await ownedPlants.within(ctx, chosenId, collectionId);
  const id = chosenId ?? bestOf((await packetFinder(ctx, collectionId, [planned]))(planned))?.id;
  return id ? ownedPlants.one(ctx, id, 'CARER') : undefined;
}

async function sow(ctx: AccountContext, planned: PlannedSowing, date: Day, input: DoPlanStepInput): Promise<void> {
  const { id, collectionId, name, quantity, plantOutOn, locationId } = planned;
  if (input.plants ?? input.packetId) requireRole(ctx, collectionId, 'EDITOR');
  const wanted: SowPacketInput = {
    displayName: name,
    locationId: plantOutOn ? null : locationId,
    ...(input.plants ?? { count: 1, quantity }),
    plantedDate: date,
  };
  const packet = await packetFor(ctx, planned, input.packetId);
  const { sowing, seedlings } = packet
    ? await sowFrom(ctx, packet, wanted)
    : { sowing: undefined, seedlings: await sowWithoutPacket(ctx, planned, wanted) };
  await insertAll(
    ctx,
    PlannedPlant,
    seedlings.map(({ id: plantId }) => ({ collectionId, plannedSowingId: id, plantId })),
  );
  Object.assign(planned, { sownOn: date, sowingId: sowing?.id ?? null });
}

async function unsow(ctx: AccountContext, planned: PlannedSowing): Promise<void> {
  const made = await ctx.db.findBy(PlannedPlant, { plannedSowingId: planned.id });
  await ctx.db.delete(PlannedPlant, { plannedSowingId: planned.id });
  const sowing = planned.sowingId && (await ctx.db.findOneBy(Sowing, { id: planned.sowingId }));
  if (sowing) await takeSowingBack(ctx, sowing);
  else
    await moveToBin(
      ctx,
      Plant,
      made.map(({ plantId }) => plantId),
    );
  Object.assign(planned, { sownOn: null, sowingId: null });
}

async function plantOut(ctx: AccountContext, planned: PlannedSowing, date: Day): Promise<void> {
  const plants = await ownedPlants.remaining(ctx, (await outcomeOf(ctx, planned)).plantIds, 'CARER');
  const { collectionId, locationId } = planned;
  planned.plantedOutOn = date;
  planned.beforePlanting = {
    at: ctx.now().toISOString(),
    locationIds: Object.fromEntries(plants.map((plant) => [plant.id, plant.locationId])),
  };
  if (locationId)
    await savePlants(
      ctx,
      plants.map((plant) => Object.assign(plant, { locationId })),
    );
  // The move is dated as the planting, since a bed's past is read from it.
  await execute(
    ctx,
    sql`UPDATE journal_entry SET date = ${date} WHERE plant_id = ANY(${plants.map(({ id }) => id)}) AND kind = 'MOVE'
          AND created_at >= ${planned.beforePlanting.at}`,
  );
  const entries = await insertEntries(
    ctx,
    plants.map(({ id }) => ({ collectionId, plantId: id, kind: 'TRANSPLANT', date })),
  );
  await followJournal(ctx, entries);
}

/** A plant that has been moved on since stays where it is, and an entry that someone has written in stays too. */
async function unplant(ctx: AccountContext, planned: PlannedSowing): Promise<void> {
  const { at, locationIds = {} } = planned.beforePlanting ?? {};
  const plants = await ownedPlants.remaining(ctx, Object.keys(locationIds), 'CARER');
  const inBed = plants.filter(({ locationId }) => locationId === planned.locationId);
  const earlier = await Promise.all(inBed.map(({ id }) => loadLocation(ctx, locationIds[id])));
  inBed.forEach((plant, place) => (plant.locationId = earlier[place]?.id ?? null));
  await savePlants(ctx, inBed, { tellsJournal: false });
  const entries = await rows<JournalEntry>(
    ctx,
    sql`DELETE FROM journal_entry WHERE plant_id = ANY(${inBed.map(({ id }) => id)}) AND kind IN ('MOVE', 'TRANSPLANT')
          AND note IS NULL AND created_at >= ${at ?? 'infinity'} RETURNING *`,
  );
  await followJournal(ctx, entries);
  Object.assign(planned, { plantedOutOn: null, beforePlanting: null });
}

const isSameStep = (a: SowingStep, b: SowingStep): boolean => a === b || (isSowing(a) && isSowing(b));

export const doPlanStep = operation(
  { ...DOING, input: DoPlanStepInput },
  async (ctx, id: string, input: DoPlanStepInput): Promise<PlannedSowing> => {
    const planned = await ownedPlannedSowings.one(ctx, id, 'CARER');
    const { name } = planned;
    const date = input.date ?? todayOf(ctx);
    refuseFuture(ctx, date);
    const steps = await stepsNow(ctx, planned);
    const step = steps.find((each) => isSameStep(each.step, input.step));
    if (!step) throw invalid('step', msg('That step is not in the plan for {name}', { name }));
    if (step.doneOn) throw conflict(msg('That has been done for {name} already', { name }));
    if (!step.isOpen) throw conflict(msg('That is no longer to be done for {name}', { name }));
    if (!isSowing(step.step) && !planned.sownOn) throw invalid('step', msg('{name} has not been sown yet', { name }));
    if (steps.some(({ doneOn }) => doneOn && doneOn > date))
      throw invalid('date', msg('A step cannot be done before the one that it follows'));

    if (isSowing(step.step)) await sow(ctx, planned, date, input);
    else if (step.step === 'PLANT_OUT') await plantOut(ctx, planned, date);
    else planned.harvestBeganOn = date;
    return savePlannedSowing(ctx, { ...planned, snoozedUntil: null });
  },
);

/** Sent twice, it does no more. */
export const undoPlanStep = operation(
  { ...DOING, input: PlanStepInput },
  async (ctx, id: string, { step }: PlanStepInput): Promise<PlannedSowing> => {
    const planned = await ownedPlannedSowings.one(ctx, id, 'CARER');
    const later = isSowing(step)
      ? (planned.plantedOutOn ?? planned.harvestBeganOn)
      : step === 'PLANT_OUT' && planned.harvestBeganOn;
    if (later) throw conflict(msg('Undo the later steps of {name} first', { name: planned.name }));
    if (step === 'HARVEST') planned.harvestBeganOn = null;
    else if (step === 'PLANT_OUT') await unplant(ctx, planned);
    else if (planned.sownOn) {
      // Undoing it bins the plants, which a carer may do only on the day they were sown.
      if (planned.sownOn !== todayOf(ctx)) requireRole(ctx, planned.collectionId, 'EDITOR');
      await unsow(ctx, planned);
    }
    return savePlannedSowing(ctx, planned);
  },
);

export const snoozePlannedSowing = operation(
  { ...DOING, input: SnoozePlanInput },
  async (ctx, id: string, { until }: SnoozePlanInput): Promise<PlannedSowing> =>
    savePlannedSowing(ctx, { ...(await ownedPlannedSowings.one(ctx, id, 'CARER')), snoozedUntil: until ?? null }),
);
