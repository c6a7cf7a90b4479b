import { addDays } from '../contract/days';
import { issueInvite } from '../modules/accounts/invite.service';
import { register } from '../modules/accounts/registration.service';
import { viewerOf } from '../modules/accounts/viewer';
import type { Plant } from '../modules/plants/plant.entity';
import { createPlant, deletePlants, updatePlant } from '../modules/plants/plant.service';
import { createSource, shareSource } from '../modules/sources/source.service';
import { searchVarieties } from '../modules/taxonomy/variety-search';
import { type AccountContext, type Context, todayOf } from '../platform/context';
import { randomCode } from '../platform/secrets';
import { daysBack } from './days-back';
import { addCare } from './demo-care';
import { addFields } from './demo-fields';
import { addInboxPhotos, addReceipt } from './demo-files';
import { addGround } from './demo-ground';
import { addLocations, addPhotos, addSeedlings } from './demo-growth';
import { addHelpers } from './demo-helpers';
import { addImport } from './demo-import';
import { addMap } from './demo-map';
import { DEMO_PLANTS, DEMO_SOURCES } from './demo-plants';
import { addReadings } from './demo-readings';
import { addRecords } from './demo-records';
import { addSeason } from './demo-season';
import { addViews } from './demo-views';

export interface DemoSignIn {
  email: string;
  password: string;
}

/** Makes the demo's gardener and garden through the same services as a person would. */
export async function plantDemoGarden(system: Context): Promise<DemoSignIn> {
  const signIn = { email: 'demo@example.org', password: `demo-${randomCode(12).toLowerCase()}` };
  const invite = await issueInvite(system, { makesAdmin: true });
  const { user } = await register(daysBack(system, 400), {
    ...signIn,
    name: 'Demo Gardener',
    username: 'demo',
    inviteCode: invite.code,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const viewer = await viewerOf(system, user.id);
  if (!viewer) throw new Error('The demo gardener was not made');

  const ctx = { ...system, viewer };
  const plants = await addPlants(ctx);
  await addFields(ctx, plants);
  await addCare(ctx, plants);
  await addRecords(ctx, plants);
  await addGround(ctx);
  await addSeason(ctx, plants);
  await addImport(ctx);
  await addSlip(ctx);
  await addHelpers(ctx);
  await addViews(ctx);
  await addMap(ctx, plants);
  await addReadings(ctx, plants);
  return signIn;
}

/** Something to find in the activity and the bin. */
async function addSlip(ctx: AccountContext): Promise<void> {
  const { id } = await createPlant(daysBack(ctx, 9), { displayName: 'Basil' });
  await updatePlant(daysBack(ctx, 6), id, { displayName: 'Supermarket basil', notes: 'Split into three pots' });
  await deletePlants(daysBack(ctx, 2), { ids: [id] });
}

async function addPlants(ctx: AccountContext): Promise<Plant[]> {
  const sourceIds = new Map<string, string>();
  for (const [key, source] of Object.entries(DEMO_SOURCES)) sourceIds.set(key, (await createSource(ctx, source)).id);
  await shareSource(ctx, sourceIds.get('nursery') ?? '');

  const placeOf = await addLocations(ctx);
  const plants: Plant[] = [];
  for (const { name, variety, source, daysAgo, ...details } of DEMO_PLANTS) {
    const found = await searchVarieties(ctx, { search: variety, limit: 1 });
    plants.push(
      await createPlant(daysBack(ctx, Math.min(daysAgo, 400)), {
        ...details,
        displayName: name,
        plantVarietyId: found.items[0]?.id,
        locationId: placeOf(name),
        sourceId: sourceIds.get(source),
        plantedDate: addDays(todayOf(ctx), -daysAgo),
      }),
    );
  }
  await addPhotos(ctx, plants);
  await addInboxPhotos(ctx, plants);
  await addReceipt(ctx, plants);
  await addSeedlings(ctx, plants);
  return plants;
}
