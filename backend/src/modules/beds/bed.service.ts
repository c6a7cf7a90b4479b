import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import { todayOf } from '../../platform/context';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { ownedLocations } from '../locations/location.service';
import { checkPlantDetails } from '../plants/plant-links';
import { loadVariety } from '../taxonomy/taxon-store';
import { BedArgs, CreatePastCropInput, RotationArgs } from './bed.inputs';
import type { Bed, BedCrop, BedYear, RotationWarning } from './bed.types';
import { fullnessOf, withShares } from './fullness';
import { PastCrop } from './past-crop.entity';
import { type Planting, plantingsOf, standingOn } from './plantings';
import { rotationChecker, yearOf, yearsOf } from './rotation';

const ownedPastCrops = ownedRecords(PastCrop, msg('That crop is no longer on record'));

const LOOKING = { access: 'account', failure: msg('Failed to load the bed') } as const;

/** A warning belongs to the year in which the crop went in. */
function byYear(plantings: ReadonlyArray<Planting & BedCrop>, thisYear: number): BedYear[] {
  const years = new Map<number, Map<string, BedCrop>>();
  for (const planting of plantings) {
    for (const year of yearsOf(planting, thisYear)) {
      const crops = years.get(year) ?? new Map<string, BedCrop>();
      const key = planting.pastCropId ?? planting.name;
      const warning = crops.get(key)?.warning ?? (year === yearOf(planting.from) ? planting.warning : null);
      years.set(year, crops.set(key, { ...planting, warning }));
    }
  }
  return [...years].map(([year, crops]) => ({ year, crops: [...crops.values()] })).sort((a, b) => b.year - a.year);
}

export const getBed = operation(
  { ...LOOKING, input: BedArgs },
  async (ctx, id: string, args: BedArgs): Promise<Bed> => {
    const bed = await ownedLocations.one(ctx, id, 'VIEWER');
    const today = todayOf(ctx);
    const on = args.on ?? today;
    const found = await plantingsOf(ctx, bed.id);
    const warningFor = rotationChecker(found);
    const plantings = found.map((planting) => ({ ...planting, warning: warningFor(planting) }));
    const contents = await withShares(ctx, bed, standingOn(plantings, on));
    return { on, contents, fullness: fullnessOf(bed, contents), years: byYear(plantings, yearOf(today)) };
  },
);

export const getRotationWarning = operation(
  { ...LOOKING, input: RotationArgs },
  async (ctx, id: string, { varietyId, on }: RotationArgs): Promise<RotationWarning | null> => {
    const bed = await ownedLocations.one(ctx, id, 'VIEWER');
    await checkPlantDetails(ctx, bed.collectionId, { plantVarietyId: varietyId });
    const family = (await loadVariety(ctx, varietyId.toLowerCase() || null))?.species.genus.family ?? null;
    return rotationChecker(await plantingsOf(ctx, bed.id))({ family, from: on ?? todayOf(ctx) });
  },
);

/** The same crop in the same year is stored once. */
export const createPastCrop = operation(
  { access: 'account', writes: true, input: CreatePastCropInput, failure: msg('Failed to save the crop') },
  async (ctx, { locationId, year, name, plantVarietyId = null }: CreatePastCropInput): Promise<PastCrop> => {
    const { id, collectionId } = await ownedLocations.one(ctx, locationId, 'EDITOR');
    if (year > yearOf(todayOf(ctx))) throw invalid('year', msg('The year cannot be in the future'));
    await checkPlantDetails(ctx, collectionId, { plantVarietyId });
    const crop = { collectionId, locationId: id, year, name };
    const stored = await ctx.db.findOneBy(PastCrop, crop);
    return ctx.db.save(
      ctx.db.create(PastCrop, { ...stored, ...crop, plantVarietyId: plantVarietyId ?? stored?.plantVarietyId }),
    );
  },
);

export const deletePastCrop = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the crop') },
  async (ctx, id: string): Promise<string> => {
    const crop = await ownedPastCrops.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, PastCrop, [crop.id]);
    return crop.id;
  },
);
