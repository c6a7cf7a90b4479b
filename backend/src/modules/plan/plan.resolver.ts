import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Day } from '../../contract/days';
import type { PlanStep } from '../../contract/plan';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, DayScalar, IdArg, InputArg, OptionalArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { countSowingsBehindFrosts, followFrostDates } from './frost-change.service';
import { outcomeOf, stepsNow } from './outcome';
import {
  DoPlanStepInput,
  PlanSowingsInput,
  PlanStepInput,
  PlanYearArgs,
  RepeatSowingInput,
  UpdatePlannedSowingInput,
} from './plan.inputs';
import {
  copyLastYearsPlan,
  deletePlannedSowings,
  getPlannedSowing,
  listPlannedSowings,
  planSowings,
  repeatPlannedSowing,
  updatePlannedSowing,
} from './plan.service';
import { PlanStepType, SowingOutcome } from './plan.types';
import { PlannedSowing } from './planned-sowing.entity';
import { doPlanStep, snoozePlannedSowing, undoPlanStep } from './step.service';

const PlannedSowingPage = pageType('PlannedSowingPage', PlannedSowing);
const SowingArg = (): ParameterDecorator => IdArg('The planned sowing.');

@Resolver(() => PlannedSowing)
export class PlanResolver {
  @Query(() => PlannedSowingPage, { description: 'The sowings that touch a year of the plan, the earliest first.' })
  plannedSowings(
    @Ctx() ctx: Context,
    @Args() args: PlanYearArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<PlannedSowing>> {
    return listPlannedSowings(inCollection(ctx, collectionId), args);
  }

  @Query(() => PlannedSowing, { description: 'One planned sowing.' })
  plannedSowing(@Ctx() ctx: Context, @SowingArg() id: string): Promise<PlannedSowing> {
    return getPlannedSowing(ctx, id);
  }

  @Query(() => Int, { description: 'How many sowings `followFrostDates` would move.' })
  sowingsBehindFrosts(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<number> {
    return countSowingsBehindFrosts(inCollection(ctx, collectionId));
  }

  @Mutation(() => [PlannedSowing], {
    description: 'Adds sowings to the plan, with their days proposed from the frosts.',
  })
  planSowings(
    @Ctx() ctx: Context,
    @InputArg(() => PlanSowingsInput) input: PlanSowingsInput,
    @CollectionArg() collectionId?: string,
  ): Promise<PlannedSowing[]> {
    return planSowings(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => PlannedSowing, { description: 'Changes a planned sowing.' })
  updatePlannedSowing(
    @Ctx() ctx: Context,
    @SowingArg() id: string,
    @InputArg(() => UpdatePlannedSowingInput) input: UpdatePlannedSowingInput,
  ): Promise<PlannedSowing> {
    return updatePlannedSowing(ctx, id, input);
  }

  @Mutation(() => [PlannedSowing], {
    description: 'Adds a succession, of which each is a sowing of its own. Gives those that were not there already.',
  })
  repeatPlannedSowing(
    @Ctx() ctx: Context,
    @SowingArg() id: string,
    @InputArg(() => RepeatSowingInput) input: RepeatSowingInput,
  ): Promise<PlannedSowing[]> {
    return repeatPlannedSowing(ctx, id, input);
  }

  @Mutation(() => [PlannedSowing], {
    description:
      'Plans again, a year later, what was planned for the year before and not given up. Gives those that were not there already.',
  })
  copyLastYearsPlan(
    @Ctx() ctx: Context,
    @Arg('year', () => Int, { description: 'The year to fill.' }) year: number,
    @CollectionArg() collectionId?: string,
  ): Promise<PlannedSowing[]> {
    return copyLastYearsPlan(inCollection(ctx, collectionId), { year });
  }

  @Mutation(() => [ID], { description: 'Moves planned sowings to the bin. Their plants stay.' })
  deletePlannedSowings(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: 'The planned sowings.' }) ids: string[],
  ): Promise<string[]> {
    return deletePlannedSowings(ctx, { ids });
  }

  @Mutation(() => Int, {
    description:
      'Settles the sowings that were planned for other frost dates and are not in the ground yet, and counts them.',
  })
  followFrostDates(
    @Ctx() ctx: Context,
    @Arg('move', () => Boolean, { description: 'True moves their days with the frosts, and false keeps them.' })
    move: boolean,
    @CollectionArg() collectionId?: string,
  ): Promise<number> {
    return followFrostDates(inCollection(ctx, collectionId), move);
  }

  @Mutation(() => PlannedSowing, {
    description:
      'Ticks a step off. Sowing makes the plants as `sowPacket` does, and planting out moves them to the bed.',
  })
  doPlanStep(
    @Ctx() ctx: Context,
    @SowingArg() id: string,
    @InputArg(() => DoPlanStepInput) input: DoPlanStepInput,
  ): Promise<PlannedSowing> {
    return doPlanStep(ctx, id, input);
  }

  @Mutation(() => PlannedSowing, { description: 'Takes back the last step that was ticked off, and all that it did.' })
  undoPlanStep(
    @Ctx() ctx: Context,
    @SowingArg() id: string,
    @InputArg(() => PlanStepInput) input: PlanStepInput,
  ): Promise<PlannedSowing> {
    return undoPlanStep(ctx, id, input);
  }

  @Mutation(() => PlannedSowing, { description: 'Puts off its next step, and with it those after.' })
  snoozePlannedSowing(
    @Ctx() ctx: Context,
    @SowingArg() id: string,
    @OptionalArg('until', () => DayScalar, 'The day. Without one, the snooze ends.') until?: Day,
  ): Promise<PlannedSowing> {
    return snoozePlannedSowing(ctx, id, { until });
  }

  @FieldResolver(() => [PlanStepType], { description: 'Its steps in order: planned, due and done.' })
  steps(@Ctx() ctx: Context, @Root() sowing: PlannedSowing): Promise<PlanStep[]> {
    return stepsNow(ctx, sowing);
  }

  @FieldResolver(() => SowingOutcome, { description: 'Its plants and their harvests.' })
  outcome(@Ctx() ctx: Context, @Root() sowing: PlannedSowing): Promise<SowingOutcome> {
    return outcomeOf(ctx, sowing);
  }
}
