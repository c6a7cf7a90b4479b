import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { leftInTray } from '../../contract/propagation';
import { todayOf } from '../../platform/context';
import { invalid } from '../../platform/errors';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { insertEntries } from '../journal/journal-store';
import { checkPlantDetails } from '../plants/plant-links';
import { insertPlants, ownedPlants, savePlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { offspring } from './lineage';
import { PropagatePlantInput } from './propagation.inputs';
import { saveSowing } from './sowing.service';

/** A long name is cut to leave room for its number. */
function numbered(name: string, position: number): string {
  const suffix = ` ${position}`;
  return [...name].slice(0, MAX_LENGTH.displayName - suffix.length).join('') + suffix;
}

export const propagatePlant = operation(
  { access: 'account', writes: true, failure: 'Failed to make the new plants' },
  async (ctx, id: string, given: unknown): Promise<Plant[]> => {
    const parent = await ownedPlants.one(ctx, id, 'EDITOR');
    const input = readInput(PropagatePlantInput, given);
    const { method, count } = input;
    const { collectionId, plantVarietyId, sourceId, tags, isPublic } = parent;
    await checkPlantDetails(ctx, collectionId, { locationId: input.locationId, plantedDate: input.plantedDate });

    const quantity = input.quantity ?? 1;
    const plantedDate = input.plantedDate ?? (method === 'SPLIT' ? parent.plantedDate : null) ?? todayOf(ctx);
    // Seedlings do not stand in the seed box.
    const usualLocationId = method === 'SOW' ? null : parent.locationId;

    if (method === 'SOW') {
      await saveSowing(ctx, {
        collectionId,
        plantId: parent.id,
        sownOn: plantedDate,
        seedsSown: input.seedsSown ?? Math.min(count * quantity, MAX_COUNT.quantity),
        germinated: input.germinated ?? null,
        createdAt: ctx.now(),
      });
    } else if (input.seedsSown != null || input.germinated != null) {
      throw invalid('seedsSown', 'Seeds are counted only when sowing');
    }

    if (method === 'SPLIT') {
      parent.quantity = leftInTray(parent.quantity, count * quantity);
      if (parent.quantity === 0) parent.status = 'FINISHED';
      await savePlants(ctx, [parent]);
    }

    const name = input.displayName ?? parent.displayName;
    const elder = await offspring.count(ctx, parent.id);
    const drafts = Array.from({ length: count }, (_, index) => ({
      displayName: count === 1 && name !== parent.displayName ? name : numbered(name, elder + index + 1),
      parentId: parent.id,
      locationId: input.locationId === undefined ? usualLocationId : input.locationId,
      plantVarietyId,
      sourceId,
      tags,
      isPublic,
      plantedDate,
      quantity,
    }));
    const children = await insertPlants(ctx, collectionId, drafts);
    if (method === 'SOW') {
      await insertEntries(
        ctx,
        children.map((child) => ({ collectionId, plantId: child.id, kind: 'SOW', date: plantedDate })),
      );
    }
    return children;
  },
);
