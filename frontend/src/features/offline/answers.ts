import { formatName, nameOfVariety } from '@contract/botanical-name';
import { PAGE_SIZE } from '@contract/limits';
import { foldText } from '@contract/text';
import { answerOffline } from '../../lib/offline/offlineLink';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { PlantByIdDocument, PlantListDocument } from '../plants/plants.generated';
import { PlantByQrCodeDocument, PlantsByNumberDocument } from '../scanner/scanner.generated';
import { DueTasksDocument, type TaskFaceFragment } from '../schedules/schedules.generated';
import { type KeptPlant, readSnapshot } from './snapshot';

// The few queries that matter in the garden, answered from the snapshot.

/** Tells whether a plant stands in a location or in one inside it. With no location given, every plant does. */
async function standsIn(
  locationId: string | null | undefined,
): Promise<(plant: TaskFaceFragment['plant'] | KeptPlant) => boolean> {
  if (!locationId) return () => true;
  const ids = new Set([locationId]);
  // The server lists each location before those inside it.
  for (const { id, parentId } of (await readSnapshot())?.locations ?? [])
    if (parentId && ids.has(parentId)) ids.add(id);
  return ({ location }) => ids.has(location?.id ?? '');
}

function matches(plant: KeptPlant, filter: PlantFilter): boolean {
  const { displayName, number, notes, tags, variety, source } = plant;
  const names = variety ? [variety.primaryCommonName, formatName(nameOfVariety(variety))] : [];
  const text = foldText([displayName, number, notes, ...tags, ...names, source?.name].join(' '));
  const is = (wanted: string | null | undefined, actual: string | null | undefined): boolean =>
    !wanted || wanted === actual;
  return (
    foldText(filter.search ?? '')
      .split(' ')
      .every((word) => text.includes(word)) &&
    (!filter.statuses?.length || filter.statuses.includes(plant.status)) &&
    (!filter.tag || tags.includes(filter.tag)) &&
    is(filter.plantType, variety?.plantType) &&
    is(filter.parentId, plant.parentId) &&
    is(filter.sourceId, source?.id)
  );
}

function sorted(plants: KeptPlant[], { by, order }: PlantSort): KeptPlant[] {
  // The snapshot is already in order of the latest change.
  if (by === 'UPDATED_AT') return order === 'ASC' ? plants.toReversed() : plants;
  const field = (
    { NAME: 'displayName', NUMBER: 'number', PLANTED_DATE: 'plantedDate', CREATED_AT: 'createdAt' } as const
  )[by ?? 'CREATED_AT'];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const rising = plants.toSorted((a, b) => compare(a[field] ?? '', b[field] ?? ''));
  return order === 'ASC' ? rising : rising.reverse();
}

const keptPlants = async (): Promise<KeptPlant[] | undefined> => (await readSnapshot())?.plants;

export function answerFromSnapshot(): void {
  answerOffline(PlantListDocument, async ({ filter, sort, limit, offset }) => {
    const isThere = await standsIn(filter?.locationId);
    const found = (await keptPlants())?.filter((plant) => isThere(plant) && matches(plant, filter ?? {}));
    const items = sorted(found ?? [], sort ?? {}).slice(offset, offset + limit);
    return found && { plants: { __typename: 'PlantPage' as const, total: found.length, items } };
  });

  answerOffline(PlantByIdDocument, async ({ id }) => {
    const plant = (await keptPlants())?.find((each) => each.id === id);
    return plant && { plant };
  });

  answerOffline(PlantByQrCodeDocument, async ({ qrCodeId }) => {
    const plantByQrCode = (await keptPlants())?.find((plant) => plant.qrCodeIds.includes(qrCodeId));
    return plantByQrCode && { plantByQrCode };
  });

  answerOffline(PlantsByNumberDocument, async ({ number }) => {
    const items = (await keptPlants())?.filter((plant) => plant.number === number);
    return items && { plants: { __typename: 'PlantPage' as const, items } };
  });

  answerOffline(DueTasksDocument, async ({ dueBy, locationId, limit, offset }) => {
    const isThere = await standsIn(locationId);
    const due = (await readSnapshot())?.tasks.filter((task) => (!dueBy || task.dueOn <= dueBy) && isThere(task.plant));
    const items = due?.slice(offset ?? 0).slice(0, limit ?? PAGE_SIZE.default) ?? [];
    return due && { tasks: { __typename: 'TaskPage' as const, total: due.length, items } };
  });
}
