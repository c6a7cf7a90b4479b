import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { CROP_LIMITS, type SowingStep } from '../../contract/crops';
import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { PLAN_LIMITS } from '../../contract/plan';
import { enumOf } from '../../platform/graphql';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { flag, id, listOf, oneOf, text, whole } from '../../platform/shapes';
import { SowingStepEnum } from '../crops/crop.types';
import { SowPacketInput } from '../propagation/propagation.inputs';
import { planDay } from '../seed-box/plan-day';

const quantity = whole(1, MAX_COUNT.quantity);
const year = whole(CROP_LIMITS.firstYear, CROP_LIMITS.lastYear);
const YEAR = 'A year of the plan: January to December or, where the last frost is after June, July to the next June.';

@InputType()
class PlannedDetailsInput {
  @Optional(msg('Packet id'), id, 'The packet to sow from.')
  packetId?: string | null;

  @Optional(msg('Variety id'), id, "Its variety. A new one takes its packet's unless given.")
  plantVarietyId?: string | null;

  @Optional(msg('Location id'), id, 'The bed that it goes in.')
  locationId?: string | null;

  @Optional(msg('Note'), text(checks.notes), 'Up to 1,000 characters.')
  note?: string | null;
}

@InputType({ description: 'A sowing to plan. It needs a packet, a variety or a name, and the rest is proposed.' })
export class NewPlannedSowingInput extends PlannedDetailsInput {
  @Optional(msg('Name'), text(checks.displayName), 'That of its packet or variety unless given.')
  name?: string | null;

  @Optional(msg('Quantity'), quantity, 'How many plants are wanted. Unless given, as many as fill a row of two metres.')
  quantity?: number | null;

  @Optional(msg('Sowing date'), planDay, "The first day of the crop's next window unless given.")
  sowOn?: Day | null;

  @Optional(msg('Indoors'), flag, 'Whether it is sown indoors and planted out. As its window says unless given.')
  indoors?: boolean | null;
}

@InputType({ description: 'Sowings to add to the plan.' })
export class PlanSowingsInput {
  @Required(msg('Sowings'), listOf(nested(NewPlannedSowingInput), PLAN_LIMITS.atOnce), `Up to ${PLAN_LIMITS.atOnce}.`)
  sowings!: NewPlannedSowingInput[];

  @Optional(msg('From'), planDay, 'The first day that may be proposed. Today unless given.')
  from?: Day | null;
}

@InputType({ description: 'Changes to a planned sowing. An absent field is kept; null clears it.' })
export class UpdatePlannedSowingInput extends PlannedDetailsInput {
  @Kept(msg('Name'), text(checks.displayName), 'Up to 255 characters.')
  name?: string;

  @Kept(msg('Quantity'), quantity, 'How many plants are wanted.')
  quantity?: number;

  @Kept(msg('Sowing date'), planDay, 'The day planned for sowing.')
  sowOn?: Day;

  @Optional(msg('Planting out'), planDay, 'The day planned for planting out. Null makes it a sowing outside.')
  plantOutOn?: Day | null;

  @Optional(msg('Harvest from'), planDay, 'The planned first day of the harvest.')
  harvestFrom?: Day | null;

  @Optional(msg('Harvest until'), planDay, 'The planned last day of the harvest.')
  harvestTo?: Day | null;

  @Kept(msg('Given up'), flag, 'True ends its tasks, and keeps it in the plan.')
  isDropped?: boolean;
}

@InputType({ description: 'More sowings like one, at even intervals after it.' })
export class RepeatSowingInput {
  @Required(msg('Weeks between'), whole(1, PLAN_LIMITS.everyWeeks), 'The weeks from one to the next.')
  everyWeeks!: number;

  @Required(msg('More sowings'), whole(1, PLAN_LIMITS.repeats), 'How many to add.')
  times!: number;
}

@InputType({ description: 'A step of a planned sowing.' })
export class PlanStepInput {
  @Required(msg('Step'), oneOf(SowingStepEnum), 'Which. Either way of sowing stands for the one that is planned.')
  step!: SowingStep;
}

@InputType({ description: 'A step that has been done.' })
export class DoPlanStepInput extends PlanStepInput {
  @Optional(msg('Date'), planDay, 'Today unless given, and never in the future.')
  date?: Day | null;

  @Optional(
    msg('Plants'),
    nested(SowPacketInput),
    'For an editor who sows: what to make, if not one plant with the whole quantity.',
  )
  plants?: SowPacketInput | null;

  @Optional(msg('Packet id'), id, 'For an editor who sows: the packet, if not the one that the plan would take.')
  packetId?: string | null;
}

export class SnoozePlanInput {
  @Optional(msg('Until'), planDay, 'The day.')
  until?: Day | null;
}

export class PlanYearInput {
  @Required(msg('Year'), year, YEAR)
  year!: number;
}

@ArgsType()
export class PlanYearArgs extends PageArgs {
  @Required(msg('Year'), year, YEAR)
  year!: number;
}

const YieldGroupEnum = enumOf('YieldGroup', 'What harvests are added up by.', ['CROP', 'BED']);

@ArgsType()
export class SeasonYieldArgs extends PageArgs {
  @Required(msg('Group'), oneOf(YieldGroupEnum), 'What to add them up by.')
  by!: 'CROP' | 'BED';

  @Optional(msg('Years'), listOf(whole(0), 100), 'Only these years.')
  years?: number[] | null;
}
