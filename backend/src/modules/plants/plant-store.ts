import { randomUUID } from 'node:crypto';
import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { AccountContext, Context } from '../../platform/context';
import { insertAll, updateAll } from '../../platform/database/bulk';
import { execute, raw, rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { loaderById } from '../../platform/loaders';
import { issueCodes, loadPlantCodeId } from '../codes/qr-code.service';
import { indexValues, reindexValues } from '../fields/field-store';
import { recordPlantChanges } from './automatic-entries';
import { keepFormerNames } from './former-names';
import { searchTextOf } from './plant-fields';
import { takeNumbers } from './plant-numbers';
import { Plant } from './plant.entity';
import { withOnePlanted } from './planting-dates';

export const ownedPlants = ownedRecords(Plant, msg('Plant not found'));
export const loadPlant = loaderById(Plant);

/** Plants to change, which a record of this collection is about to point to. */
export async function plantsIn(ctx: AccountContext, collectionId: string, ids: readonly string[]): Promise<Plant[]> {
  const plants = await ownedPlants.all(ctx, ids, 'EDITOR');
  const stranger = plants.find((plant) => plant.collectionId !== collectionId);
  if (stranger) throw invalid('plantIds', msg('{name} is in another collection', { name: stranger.displayName }));
  return plants;
}

/** Checked values for a new plant. What is absent or null gets its default. */
export type PlantDraft = Pick<Plant, 'displayName'> & {
  [Field in Exclude<keyof Plant, 'collectionId' | 'searchText' | 'version' | 'updatedAt'>]?: Plant[Field] | null;
};

/** The lines of a plant's search text that are public: its name and its variety's. */
export const PUBLIC_SEARCH_TEXT = sql`concat_ws(' ', split_part(search_text, chr(10), 1), split_part(search_text, chr(10), 3))`;

export function newPlant(draft: PlantDraft, collectionId: string, number: string, now: Date): Plant {
  const plant = {
    id: draft.id ?? randomUUID(),
    collectionId,
    number,
    displayName: draft.displayName,
    plantVarietyId: draft.plantVarietyId ?? null,
    sourceId: draft.sourceId ?? null,
    locationId: draft.locationId ?? null,
    parentId: draft.parentId ?? null,
    plantedDate: draft.plantedDate ?? null,
    plantedAbout: draft.plantedDate ? null : (draft.plantedAbout ?? null),
    acquiredDate: draft.acquiredDate ?? null,
    packetYear: draft.packetYear ?? null,
    sowBy: draft.sowBy ?? null,
    seedStock: draft.seedStock ?? null,
    formerNames: draft.formerNames ?? [],
    quantity: draft.quantity ?? 1,
    status: draft.status ?? 'GROWING',
    notes: draft.notes ?? null,
    publicNote: draft.publicNote ?? null,
    isPublic: draft.isPublic ?? true,
    tags: draft.tags ?? [],
    extraFields: draft.extraFields ?? [],
    version: 1,
    createdAt: draft.createdAt ?? now,
    updatedAt: now,
  };
  return { ...plant, searchText: searchTextOf(plant) };
}

/** Stores plants, each with a number and a QR code. Needs a transaction; checks no access. */
export async function insertPlants(
  ctx: Context,
  collectionId: string,
  drafts: readonly PlantDraft[],
): Promise<Plant[]> {
  const ownNumbers = drafts.flatMap((draft) => draft.number ?? []);
  const numbers = await takeNumbers(ctx, collectionId, drafts.length - ownNumbers.length, new Set(ownNumbers));
  const now = ctx.now();
  let taken = 0;

  const plants = drafts.map((draft) => newPlant(draft, collectionId, draft.number ?? String(numbers[taken++]), now));

  await insertAll(ctx, Plant, plants);
  await indexValues(ctx, plants);
  await issueCodes(
    ctx,
    'plant',
    collectionId,
    plants.map((plant) => plant.id),
  );
  return plants;
}

type Stored = Pick<Plant, 'id' | 'plantVarietyId' | 'displayName'> & { hasOtherValues: boolean };

/** What was stored of the plants whose variety, number or own values are about to change. */
function storedIfDifferent(ctx: Context, plants: readonly Plant[]): Promise<Stored[]> {
  const given = JSON.stringify(plants, ['id', 'number', 'plantVarietyId', 'extraFields', 'name', 'value']);
  return rows(
    ctx,
    sql`SELECT * FROM (
          SELECT id, plant_variety_id, display_name, plant_variety_id IS DISTINCT FROM "plantVarietyId" AS is_renamed,
            extra_fields <> "extraFields" OR plant.number <> given.number AS has_other_values
          FROM jsonb_to_recordset(${given}::jsonb) AS given (id uuid, number text, "plantVarietyId" uuid, "extraFields" jsonb)
          JOIN plant USING (id)) AS compared WHERE is_renamed OR has_other_values`,
  );
}

/**
 * The one way that plants change: stores records fetched for writing and then altered. Without `tellsJournal` the change
 * is a correction, which leaves no journal entry and no former name.
 */
export async function savePlants(ctx: Context, plants: readonly Plant[], { tellsJournal = true } = {}): Promise<void> {
  const stored = new Map((await storedIfDifferent(ctx, plants)).map((was) => [was.id, was]));
  if (tellsJournal) {
    await Promise.all(plants.map((plant) => keepFormerNames(ctx, plant, stored.get(plant.id) ?? plant)));
    await recordPlantChanges(ctx, plants);
  }
  for (const plant of plants) {
    withOnePlanted(plant);
    Object.assign(plant, { searchText: searchTextOf(plant), version: plant.version + 1, updatedAt: ctx.now() });
  }
  await updateAll(ctx, Plant, plants);
  await reindexValues(
    ctx,
    plants.filter(({ id }) => stored.get(id)?.hasOtherValues),
  );
}

/** For records that turn out to be one. The plants have not moved, so their journals are told nothing. */
export async function relinkPlants(
  ctx: Context,
  link: 'source_id' | 'location_id',
  fromIds: string[],
  intoId: string,
): Promise<void> {
  await execute(
    ctx,
    sql`UPDATE plant SET ${raw(link)} = ${intoId}, version = version + 1, updated_at = ${ctx.now()}
      WHERE id IN (SELECT id FROM plant WHERE ${raw(link)} = ANY(${fromIds}) ORDER BY id FOR NO KEY UPDATE)`,
  );
}

export async function qrCodeIdOf(ctx: Context, id: string): Promise<string> {
  const codeId = await loadPlantCodeId(ctx, id);
  if (!codeId) throw new Error(`Plant ${id} has no QR code`);
  return codeId;
}
