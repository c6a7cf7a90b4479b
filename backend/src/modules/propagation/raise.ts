import type { Day } from '../../contract/days';
import { MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { type AccountContext, type Context, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { fieldsOf } from '../fields/field-store';
import { insertEntries } from '../journal/journal-store';
import { numbersUnder } from '../plants/number-pattern';
import { checkPlantDetails } from '../plants/plant-links';
import { insertPlants, savePlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { offspring } from './lineage';
import type { PropagatePlantInput } from './propagation.inputs';

/** A long name is cut to leave room for its number. */
function numbered(name: string, position: number): string {
  const suffix = ` ${position}`;
  return [...name].slice(0, MAX_LENGTH.displayName - suffix.length).join('') + suffix;
}

/** Numbers on from the `earlier` offspring, passing over any name that a plant of the collection has. */
export async function numberedNames(
  ctx: Context,
  collectionId: string,
  name: string,
  count: number,
  earlier: number,
): Promise<string[]> {
  const neverCut = [...name].slice(0, MAX_LENGTH.displayName / 2).join('');
  const namesakes = await rows<{ displayName: string }>(
    ctx,
    sql`SELECT display_name FROM plant WHERE collection_id = ${collectionId} AND starts_with(display_name, ${neverCut})`,
  );
  const taken = new Set(namesakes.map((plant) => plant.displayName));
  const names: string[] = [];
  for (let position = earlier + 1; names.length < count; position++) {
    const candidate = numbered(name, position);
    if (!taken.has(candidate)) names.push(candidate);
  }
  return names;
}

/** Seedlings start their journal with the sowing. */
export async function logSowing(ctx: Context, seedlings: readonly Plant[], date: Day): Promise<void> {
  await insertEntries(
    ctx,
    seedlings.map(({ id, collectionId }) => ({ collectionId, plantId: id, kind: 'SOW', date })),
  );
}

/** Makes the plants, whatever the method. Checks no access to the parent. */
export async function raiseFrom(ctx: AccountContext, parent: Plant, input: PropagatePlantInput): Promise<Plant[]> {
  const { method, count } = input;
  const { collectionId, plantVarietyId, sourceId, tags, isPublic } = parent;
  await checkPlantDetails(ctx, collectionId, { locationId: input.locationId, plantedDate: input.plantedDate });

  const quantity = input.quantity ?? 1;
  const plantedDate = input.plantedDate ?? (method === 'SPLIT' ? parent.plantedDate : null) ?? todayOf(ctx);
  const keepsPartialDate = method === 'SPLIT' && !input.plantedDate && parent.plantedAbout !== null;
  // Seedlings do not stand in the seed box.
  const usualLocationId = method === 'SOW' ? null : parent.locationId;

  if (method === 'SPLIT') {
    const taken = count * quantity;
    if (taken > parent.quantity)
      throw invalid(
        'count',
        msg('The tray holds {quantity}, so {taken} cannot be taken from it', { quantity: parent.quantity, taken }),
      );
    parent.quantity -= taken;
    if (parent.quantity === 0) parent.status = 'FINISHED';
    await savePlants(ctx, [parent]);
  }

  const name = input.displayName ?? parent.displayName;
  const names =
    count === 1 && name !== parent.displayName
      ? [name]
      : await numberedNames(ctx, collectionId, name, count, await offspring.count(ctx, parent.id));
  // Seedlings are other plants than their parent, and a new accession.
  const isClone = method !== 'SOW';
  const numbers = isClone ? await numbersUnder(ctx, parent, count) : [];
  const inherited = new Set(
    (await fieldsOf(ctx, collectionId)).filter((field) => field.isInherited).map(({ name }) => name),
  );
  const extraFields = isClone ? parent.extraFields.filter((each) => inherited.has(each.name)) : [];
  const drafts = names.map((displayName, at) => ({
    displayName,
    number: numbers[at],
    extraFields,
    parentId: parent.id,
    locationId: input.locationId === undefined ? usualLocationId : input.locationId,
    plantVarietyId,
    sourceId,
    tags,
    isPublic,
    ...(keepsPartialDate ? { plantedAbout: parent.plantedAbout } : { plantedDate }),
    quantity,
  }));
  const children = await insertPlants(ctx, collectionId, drafts);
  if (method === 'SOW') await logSowing(ctx, children, plantedDate);
  return children;
}
