import { type Static, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import type { Day } from '../../contract/days';
import { PLANT_STATUS_LABELS } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { Exactly, Instant, Nullable } from '../../platform/http/route';
import { SourceJson, sourceJson } from '../sources/source.json';
import { loadSource } from '../sources/source.service';
import { loadVariety } from '../taxonomy/taxon-store';
import { VarietyJson, varietyJson } from '../taxonomy/taxonomy.json';
import type { PlantValues } from './plant-fields';
import { qrCodeIdOf } from './plant-store';
import type { Plant } from './plant.entity';

export const PlantedDateJson = Nullable(
  Type.String({ description: 'The day, as midnight UTC: 2024-03-23T00:00:00.000Z.' }),
);

export const plantedDateJson = (day: Day | null): string | null => day && `${day}T00:00:00.000Z`;

export const PlantJson = Exactly(
  {
    id: Type.String(),
    number: Type.String(),
    displayName: Type.String(),
    plantVarietyId: Nullable(Type.String()),
    variety: Nullable(VarietyJson),
    sourceId: Nullable(Type.String()),
    source: Nullable(SourceJson),
    locationId: Nullable(Type.String()),
    parentId: Nullable(Type.String()),
    notes: Nullable(Type.String()),
    plantedDate: PlantedDateJson,
    plantedAbout: Nullable(
      Type.String({ description: 'A planted date that is not a whole day: 2019, 2021-03 or 2025?' }),
    ),
    acquiredDate: Nullable(Type.String({ description: 'A day such as 2024-03-23, or a partial date.' })),
    packetYear: Nullable(Type.Integer()),
    sowBy: Nullable(Type.String({ description: 'A day such as 2027-12-31, or a partial date.' })),
    seedStock: Nullable(Type.String({ description: 'Seeds, such as 40, or grams, such as 2.5 g. Null is "some".' })),
    formerNames: Type.Array(Type.String()),
    quantity: Type.Integer(),
    status: Type.String({ enum: Object.keys(PLANT_STATUS_LABELS) }),
    tags: Type.Array(Type.String()),
    publicNote: Nullable(Type.String()),
    isPublic: Type.Boolean(),
    extraFields: Type.Array(Exactly({ name: Type.String(), value: Type.String() })),
    qrCodeId: Type.String(),
    version: Type.Integer(),
    createdAt: Instant,
    updatedAt: Instant,
  } satisfies TProperties & Record<keyof PlantValues, TSchema>,
  'Plant',
);

export async function plantJson(ctx: Context, plant: Plant): Promise<Static<typeof PlantJson>> {
  const [variety, source, qrCodeId] = await Promise.all([
    loadVariety(ctx, plant.plantVarietyId),
    loadSource(ctx, plant.sourceId),
    qrCodeIdOf(ctx, plant.id),
  ]);
  return {
    id: plant.id,
    number: plant.number,
    displayName: plant.displayName,
    plantVarietyId: plant.plantVarietyId,
    variety: variety ? varietyJson(variety) : null,
    sourceId: plant.sourceId,
    source: source ? await sourceJson(ctx, source) : null,
    locationId: plant.locationId,
    parentId: plant.parentId,
    notes: plant.notes,
    plantedDate: plantedDateJson(plant.plantedDate),
    plantedAbout: plant.plantedAbout,
    acquiredDate: plant.acquiredDate,
    packetYear: plant.packetYear,
    sowBy: plant.sowBy,
    seedStock: plant.seedStock,
    formerNames: plant.formerNames,
    quantity: plant.quantity,
    status: plant.status,
    tags: plant.tags,
    publicNote: plant.publicNote,
    isPublic: plant.isPublic,
    extraFields: plant.extraFields,
    qrCodeId,
    version: plant.version,
    createdAt: plant.createdAt.toISOString(),
    updatedAt: plant.updatedAt.toISOString(),
  };
}
