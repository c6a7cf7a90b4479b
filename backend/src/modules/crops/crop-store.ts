import { type CropValues, readTimings } from '../../contract/crops';
import { groupBy } from '../../contract/groups';
import { keysOf } from '../../contract/keys';
import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { sql } from '../../platform/database/sql';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import { catalogueCropOf } from './crop-catalogue';
import { OwnCrop } from './own-crop.entity';

export const NO_CROP_VALUES: CropValues = {
  timings: null,
  daysToGermination: null,
  daysToHarvest: null,
  harvestWeeks: null,
  spacingCm: null,
  seedLifeYears: null,
  isTender: null,
};

export interface KnownCrop extends CropValues {
  /** What would hold if the collection had said nothing of this very variety. */
  usual: CropValues;
}

function overruled(values: CropValues, own: OwnCrop | undefined): CropValues {
  if (!own) return values;
  const given: CropValues = { ...own, timings: own.timings === null ? null : (readTimings(own.timings) ?? null) };
  const entries = keysOf(NO_CROP_VALUES).map((name) => [name, given[name] ?? values[name]]);
  return { ...values, ...(Object.fromEntries(entries) as Partial<CropValues>) };
}

/** A pumpkin takes nothing from what was said of courgettes, though they are one species. */
const isCultivarOf = (variety: PlantVariety, crop: PlantVariety): boolean =>
  Boolean(variety.cultivarName) &&
  !crop.cultivarName &&
  crop.subspecies === variety.subspecies &&
  catalogueCropOf(crop) === catalogueCropOf(variety);

async function varietiesOf(ctx: Context, ids: Array<string | null>): Promise<PlantVariety[]> {
  return (await Promise.all([...new Set(ids)].map((id) => loadVariety(ctx, id)))).flatMap((each) => each ?? []);
}

/** By variety id: the catalogue's values, under the collection's own for the crop, under its own for the cultivar. */
export async function cropsOf(
  ctx: Context,
  collectionId: string,
  varietyIds: Array<string | null>,
): Promise<Map<string, KnownCrop>> {
  const varieties = await varietiesOf(ctx, varietyIds);
  const own = await wholeRecords(
    ctx,
    OwnCrop,
    sql`WHERE collection_id = ${collectionId} AND plant_variety_id IN (
      SELECT id FROM plant_variety WHERE species_id = ANY(${varieties.map(({ speciesId }) => speciesId)}))`,
  );
  const ownOf = new Map(own.map((each) => [each.plantVarietyId, each]));
  const kin = groupBy(await varietiesOf(ctx, [...ownOf.keys()]), ({ speciesId }) => speciesId);
  return new Map(
    varieties.map((variety) => {
      const crop = kin.get(variety.speciesId)?.find((each) => isCultivarOf(variety, each));
      const usual = overruled(catalogueCropOf(variety)?.values ?? NO_CROP_VALUES, crop && ownOf.get(crop.id));
      return [variety.id, { ...overruled(usual, ownOf.get(variety.id)), usual }];
    }),
  );
}
