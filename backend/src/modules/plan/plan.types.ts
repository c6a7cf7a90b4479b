import { ID, Int, ObjectType } from 'type-graphql';
import type { SowingStep } from '../../contract/crops';
import type { Day } from '../../contract/days';
import { type Shortage, SHORTAGES } from '../../contract/seeds';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { SowingStepEnum } from '../crops/crop.types';
import { HarvestTotal } from '../journal/yield.types';
import { Plant } from '../plants/plant.entity';
import { PlantVariety } from '../taxonomy/variety.entity';

@ObjectType('PlanStep', { description: 'One step of a planned sowing.' })
export class PlanStepType {
  @Shown(() => SowingStepEnum, 'What to do.')
  step!: SowingStep;

  @Shown(() => DayScalar, 'The day that was planned.')
  plannedOn!: Day;

  @Shown(() => DayScalar, 'The planned day, put off by as much as the step before it is late, or by a snooze.')
  dueOn!: Day;

  @ShownIfSet(() => DayScalar, 'The day it was done. A harvest in the journal of its plants counts.')
  doneOn!: Day | null;

  @Shown(() => Boolean, 'It is a task. None is, once the sowing is given up or all its plants are gone.')
  isOpen!: boolean;
}

@ObjectType({ description: 'What came of a planned sowing.' })
export class SowingOutcome extends HarvestTotal {
  @Shown(() => [ID], 'The living plants that it made, and those that were split from them.')
  plantIds!: string[];

  @ShownIfSet(() => DayScalar, 'The day of the first harvest in their journals.')
  firstHarvestOn!: Day | null;

  @ShownIfSet(() => DayScalar, 'The day of the last.')
  lastHarvestOn!: Day | null;
}

@ObjectType({ description: "One crop's or one bed's harvests in one year of the plan." })
export class SeasonYield extends HarvestTotal {
  @Shown(() => Int, 'The year in which that year of the plan begins.')
  year!: number;

  @ShownIfSet(() => String, 'The crop or the bed. Null for plants that stood nowhere.')
  name!: string | null;
}

const ShortageEnum = enumOf('Shortage', 'Why the seed box cannot supply a crop.', SHORTAGES);

@ObjectType({ description: 'Seed that the plan needs and the box lacks.' })
export class SeedNeed {
  @Shown(() => String, 'What the crop is called.')
  name!: string;

  @LeadsToIfSet('variety', () => PlantVariety, 'Its variety.')
  plantVarietyId!: string | null;

  @LeadsToIfSet('packet', () => Plant, 'The packet that falls short.')
  packetId!: string | null;

  @Shown(() => ShortageEnum, 'What is wrong.')
  shortage!: Shortage;

  @Shown(() => Int, 'How many plants are still to be sown.')
  needed!: number;

  @Shown(() => Int, 'How many seeds there are that are not old.')
  inStock!: number;

  @Shown(() => DayScalar, 'The day of its next sowing.')
  neededOn!: Day;
}
