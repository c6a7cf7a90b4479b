import { ID, Int, ObjectType } from 'type-graphql';
import { type CropValues, type Frost, FROSTS, SOWING_STEPS, type SowingStep } from '../../contract/crops';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';

export const SowingStepEnum = enumOf('SowingStep', 'A step in raising a crop.', SOWING_STEPS);
export const FrostEnum = enumOf('Frost', 'The last frost of spring, or the first of the autumn after it.', FROSTS);

@ObjectType({ description: 'The days on which a step can be taken.' })
export class SowingWindow {
  @Shown(() => SowingStepEnum, 'The step.')
  step!: SowingStep;

  @Shown(() => DayScalar, 'Its first day.')
  from!: string;

  @Shown(() => DayScalar, 'Its last day, which may be in the next year.')
  to!: string;
}

@ObjectType({ description: 'A day that is counted from a frost.' })
export class FrostOffset {
  @Shown(() => FrostEnum, 'Which frost.')
  frost!: Frost;

  @Shown(() => Int, 'Weeks after it, or before it if negative.')
  weeks!: number;
}

@ObjectType({ description: 'When a step can be taken, wherever the garden is.' })
export class CropTiming {
  @Shown(() => SowingStepEnum, 'Never `HARVEST`, which follows from the others.')
  step!: SowingStep;

  @Shown(() => FrostOffset, 'Its first day.')
  from!: FrostOffset;

  @Shown(() => FrostOffset, 'Its last day.')
  to!: FrostOffset;

  @Shown(() => Boolean, 'What goes into the ground then stands through the winter, and crops in the next season.')
  overwinters!: boolean;
}

@ObjectType('CropValues', {
  description: "How a crop is grown. The catalogue's values are model-compiled general guidance.",
})
export class CropValuesType implements CropValues {
  @ShownIfSet(() => [CropTiming], 'When to sow it and plant it out.')
  timings!: CropTiming[] | null;

  @ShownIfSet(() => Int, 'Days from sowing until it comes up.')
  daysToGermination!: number | null;

  @ShownIfSet(() => Int, 'Days from sowing outside, or from planting out, to the first harvest or flower.')
  daysToHarvest!: number | null;

  @ShownIfSet(() => Int, 'How long the harvest lasts.')
  harvestWeeks!: number | null;

  @ShownIfSet(() => Int, 'The distance between plants, each way.')
  spacingCm!: number | null;

  @ShownIfSet(() => Int, 'How long its seed usually keeps.')
  seedLifeYears!: number | null;

  @ShownIfSet(() => Boolean, 'Frost kills it.')
  isTender!: boolean | null;
}

@ObjectType({ description: "A variety's values in one collection, with what the collection has overruled." })
export class Crop extends CropValuesType {
  @Shown(() => ID, 'The variety.')
  varietyId!: string;

  @Shown(() => CropValuesType, 'What would hold if the collection had said nothing of this very variety.')
  usual!: CropValuesType;
}
