import { ArgsType, InputType } from 'type-graphql';
import { CROP_LIMITS, CROP_NUMBERS, type Frost, type SowingStep, TIMED_STEPS } from '../../contract/crops';
import { msg } from '../../contract/message';
import { nested, Optional, Required } from '../../platform/input';
import { choice, flag, id, listOf, oneOf, whole } from '../../platform/shapes';
import { FrostEnum, SowingStepEnum } from './crop.types';

@ArgsType()
export class SowingWindowArgs {
  @Required(msg('Variety id'), id, 'The variety.')
  varietyId!: string;

  @Required(msg('Year'), whole(CROP_LIMITS.firstYear, CROP_LIMITS.lastYear), 'The year in which they begin.')
  year!: number;
}

@InputType({ description: 'A day that is counted from a frost.' })
class FrostOffsetInput {
  @Required(msg('Frost'), oneOf(FrostEnum), 'Which frost.')
  frost!: Frost;

  @Required(msg('Weeks'), whole(-CROP_LIMITS.weeks, CROP_LIMITS.weeks), 'Weeks after it, or before it if negative.')
  weeks!: number;
}

@InputType({ description: 'When a step can be taken.' })
class CropTimingInput {
  @Required(msg('Step'), { ...choice(TIMED_STEPS), graphqlType: () => SowingStepEnum }, 'Any but `HARVEST`.')
  step!: SowingStep;

  @Required(msg('From'), nested(FrostOffsetInput), 'Its first day.')
  from!: FrostOffsetInput;

  @Required(msg('To'), nested(FrostOffsetInput), 'Its last day.')
  to!: FrostOffsetInput;

  @Required(msg('Overwinters'), flag, 'It crops in the next season.')
  overwinters!: boolean;
}

@InputType({
  description: "A collection's own values for a crop. An absent field is kept; null brings back the usual value.",
})
export class UpdateCropInput {
  @Optional(
    msg('Timings'),
    listOf(nested(CropTimingInput), CROP_LIMITS.timings),
    'All of them. A planting out belongs to the sowing indoors before it.',
  )
  timings?: CropTimingInput[] | null;

  @Optional(msg('Days to germination'), whole(...CROP_NUMBERS.daysToGermination), 'From sowing.')
  daysToGermination?: number | null;

  @Optional(msg('Days to harvest'), whole(...CROP_NUMBERS.daysToHarvest), 'From sowing outside or planting out.')
  daysToHarvest?: number | null;

  @Optional(msg('Weeks of harvest'), whole(...CROP_NUMBERS.harvestWeeks), 'How long the harvest lasts.')
  harvestWeeks?: number | null;

  @Optional(msg('Spacing'), whole(...CROP_NUMBERS.spacingCm), 'Between plants, each way.')
  spacingCm?: number | null;

  @Optional(msg('Seed life'), whole(...CROP_NUMBERS.seedLifeYears), 'How long its seed keeps.')
  seedLifeYears?: number | null;

  @Optional(msg('Tender'), flag, 'Frost kills it.')
  isTender?: boolean | null;
}
