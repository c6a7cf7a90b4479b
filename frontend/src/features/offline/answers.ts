import { type GivenConditions, type GivenSort, placesWithin, selectPlants } from '@contract/plant-filter';
import { accountLanguage } from '../../lib/locale';
import { answerOffline } from '../../lib/offline/offlineLink';
import { MeDocument } from '../../lib/session.generated';
import { PlantByIdDocument, PlantListDocument } from '../plants/plants.generated';
import { PlantByQrCodeDocument, PlantsByNumberDocument } from '../scanner/scanner.generated';
import { DueTasksDocument } from '../schedules/schedules.generated';
import { type KeptPlant, readSnapshot } from './snapshot';

// The few queries that matter in the garden, answered from the snapshot.

async function keptPlants(
  filter: GivenConditions | null | undefined,
  sort?: GivenSort,
): Promise<KeptPlant[] | undefined> {
  const snapshot = await readSnapshot();
  return snapshot && selectPlants(snapshot, filter, sort);
}

export function answerFromSnapshot(): void {
  // Each collection keeps its own copy, and an older language in one would load the page again before any answer came.
  answerOffline(MeDocument, async (_variables, lastAnswer) => {
    const kept = await lastAnswer();
    return kept && { me: { ...kept.me, language: accountLanguage() } };
  });

  answerOffline(PlantListDocument, async ({ filter, sort, limit, offset }) => {
    // Only the server can work out columns.
    if (filter?.conditions ?? filter?.fields ?? sort?.column ?? sort?.field) return undefined;
    const found = await keptPlants(filter, sort);
    const items = found?.slice(offset, offset + limit) ?? [];
    return found && { plants: { __typename: 'PlantPage' as const, total: found.length, items } };
  });

  answerOffline(PlantByIdDocument, async ({ id }) => {
    const plant = (await keptPlants({ ids: [id] }))?.[0];
    return plant && { plant };
  });

  answerOffline(PlantByQrCodeDocument, async ({ qrCodeId }) => {
    const plantByQrCode = (await readSnapshot())?.plants.find((plant) => plant.qrCodeIds.includes(qrCodeId));
    return plantByQrCode && { plantByQrCode };
  });

  answerOffline(PlantsByNumberDocument, async ({ number }) => {
    const items = await keptPlants({ number });
    return items && { plants: { __typename: 'PlantPage' as const, items } };
  });

  // All at once, as Today wants them: the server's first page would overwrite a later one that had come before it.
  answerOffline(DueTasksDocument, async ({ dueBy, locationId, offset }) => {
    const snapshot = await readSnapshot();
    if (!snapshot) return undefined;
    const places = locationId ? placesWithin(locationId, snapshot.locations) : undefined;
    const due = snapshot.tasks.filter(
      ({ dueOn, plant }) => (!dueBy || dueOn <= dueBy) && (!places || places.has(plant.location?.id ?? '')),
    );
    return { tasks: { __typename: 'TaskPage' as const, total: due.length, items: due.slice(offset ?? 0) } };
  });
}
