import { type TSchema, Type } from '@sinclair/typebox';
import { CROP_LIMITS, CROP_NUMBERS, readTimings } from '../../contract/crops';
import { formatted, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { Nullable } from '../../platform/http/route';
import { OwnCrop } from './own-crop.entity';

const within = ([minimum, maximum]: readonly [number, number]): TSchema => Nullable(Type.Integer({ minimum, maximum }));

export const cropsPart = archivePart({
  name: 'crops',
  entity: OwnCrop,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    plantVarietyId: Nullable(Id),
    timings: Nullable(formatted('timings', (text) => (readTimings(text)?.length ?? Infinity) <= CROP_LIMITS.timings)),
    daysToGermination: within(CROP_NUMBERS.daysToGermination),
    daysToHarvest: within(CROP_NUMBERS.daysToHarvest),
    harvestWeeks: within(CROP_NUMBERS.harvestWeeks),
    spacingCm: within(CROP_NUMBERS.spacingCm),
    seedLifeYears: within(CROP_NUMBERS.seedLifeYears),
    isTender: Nullable(Type.Boolean()),
  }),
  others: {},
  isLeaf: true,
  skipExisting: true,
});
