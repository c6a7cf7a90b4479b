import { addDays } from '../contract/days';
import { stepsOf } from '../contract/plan';
import { updateCollection } from '../modules/collections/collection.service';
import { logCare } from '../modules/journal/journal.service';
import { createLocation, listLocations } from '../modules/locations/location.service';
import { outcomeOf } from '../modules/plan/outcome';
import { planSowings, repeatPlannedSowing } from '../modules/plan/plan.service';
import { doPlanStep } from '../modules/plan/step.service';
import type { Plant } from '../modules/plants/plant.entity';
import { createPlant, updatePlant } from '../modules/plants/plant.service';
import { testGermination } from '../modules/propagation/propagation.service';
import { searchVarieties } from '../modules/taxonomy/variety-search';
import { type AccountContext, todayOf } from '../platform/context';
import { daysBack } from './days-back';
import { signedIn } from './signed-in';

/** Each packet, its age in years, its stock and the bed that it is planned for. */
const PACKETS: Array<[crop: string, age: number, stock: string, bed?: string]> = [
  ['Lettuce', 0, '1.5 g', 'Bed 3'],
  ['Radish', 1, '300', 'Bed 3'],
  ['Rocket', 1, 'some'],
  ['Runner bean', 1, '6', 'Bed 2'],
  ['Carrot', 1, '2 g', 'Bed 2'],
  ['Parsnip', 3, '120', 'Bed 3'],
  ['Kale', 7, '80'],
  ['Beetroot', 2, '0'],
];

const varietyIdOf = async (ctx: AccountContext, search: string): Promise<string | undefined> =>
  (await searchVarieties(ctx, { search, limit: 1 })).items[0]?.id;

/** A crop that was sown three days late, cropped and cleared. */
async function addGrown(
  ctx: AccountContext,
  packetId: string | undefined,
  locationId: string,
  daysAgo: number,
): Promise<void> {
  const today = todayOf(ctx);
  const sowings = [{ packetId, locationId, indoors: false, sowOn: addDays(today, -daysAgo) }];
  for (const { id } of await planSowings(daysBack(ctx, daysAgo), { sowings })) {
    const sown = await doPlanStep(daysBack(ctx, daysAgo - 3), id, { step: 'SOW_OUTSIDE' });
    const { plantIds } = await outcomeOf(ctx, sown);
    const ripe = stepsOf(sown, today).at(-1)?.dueOn ?? today;
    for (const [week, amount] of [350, 520].entries())
      await logCare(ctx, { plantIds, kind: 'HARVEST', date: addDays(ripe, 7 * week), amount, unit: 'G' });
    for (const plantId of plantIds) await updatePlant(daysBack(ctx, daysAgo - 75), plantId, { status: 'FINISHED' });
  }
}

/** The seed box and the plan, with something to sow today whatever the time of year. */
export async function addSeason(ctx: AccountContext, plants: readonly Plant[]): Promise<void> {
  const today = todayOf(ctx);
  await updateCollection(signedIn(ctx), { lastFrost: '04-25', firstFrost: '10-25' });
  const places = new Map((await listLocations(ctx, {})).items.map(({ name, id }) => [name, id]));
  const bed = await createLocation(ctx, {
    name: 'Bed 3',
    parentId: places.get('Back garden'),
    isBed: true,
    lengthCm: 300,
    widthCm: 120,
  });
  places.set(bed.name, bed.id);

  const packets = new Map<string, string>();
  const sourceId = plants.find(({ status }) => status === 'SEED')?.sourceId;
  for (const [displayName, age, seedStock] of PACKETS) {
    const details = {
      displayName,
      seedStock,
      sourceId,
      packetYear: parseInt(today) - age,
      plantVarietyId: await varietyIdOf(ctx, displayName),
    };
    packets.set(displayName, (await createPlant(daysBack(ctx, 300), { ...details, status: 'SEED' })).id);
  }
  const { id: parentId, plantVarietyId } = plants.find(({ displayName }) => displayName.startsWith('Brandywine')) ?? {};
  const savedSeed = {
    displayName: 'Brandywine seed',
    parentId,
    plantVarietyId,
    seedStock: '60',
    packetYear: parseInt(addDays(today, -60)),
  };
  const saved = await createPlant(daysBack(ctx, 60), { ...savedSeed, status: 'SEED' });
  await testGermination(daysBack(ctx, 20), packets.get('Kale') ?? '', { seedsSown: 10, germinated: 8 });

  await addGrown(ctx, packets.get('Radish'), bed.id, 200);
  await addGrown(ctx, packets.get('Rocket'), bed.id, 90);
  const [lettuce] = await planSowings(ctx, {
    sowings: [
      ...PACKETS.flatMap(([crop, , , inBed]) =>
        inBed ? { packetId: packets.get(crop), locationId: places.get(inBed) } : [],
      ),
      { packetId: saved.id, locationId: places.get('Bed 1') },
      { plantVarietyId: await varietyIdOf(ctx, 'Sweetcorn'), locationId: bed.id },
      { packetId: packets.get('Rocket'), locationId: places.get('Bench 2'), sowOn: today, indoors: true },
    ],
  });
  if (lettuce) await repeatPlannedSowing(ctx, lettuce.id, { everyWeeks: 3, times: 3 });
}
