import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { readPlanTaskId } from '../../contract/plan';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { Collection } from '../collections/collection.entity';
import { Plant } from '../plants/plant.entity';
import { GardenTask } from '../schedules/garden-task.types';
import { loadPlannedSowing } from './plan-store';
import { planTasks } from './plan-tasks';
import { PlanYearArgs, SeasonYieldArgs } from './plan.inputs';
import { SeasonYield, SeedNeed } from './plan.types';
import { PlannedSowing } from './planned-sowing.entity';
import { listSeasonYields, listSeedNeeds, loadGrowsFromSeed, loadNextPlanned } from './season.service';

const SeedNeedPage = pageType('SeedNeedPage', SeedNeed);
const SeasonYieldPage = pageType('SeasonYieldPage', SeasonYield);

@Resolver(() => SeedNeed)
export class SeasonResolver {
  @Query(() => SeedNeedPage, {
    description: 'What is still to be sown by the end of a year and lacks seed, the most urgent first.',
  })
  shoppingList(
    @Ctx() ctx: Context,
    @Args() args: PlanYearArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<SeedNeed>> {
    return listSeedNeeds(inCollection(ctx, collectionId), args);
  }

  @Query(() => SeasonYieldPage, {
    description: 'Every harvest, planned or not, by crop or bed and then by year of the plan.',
  })
  seasonYields(
    @Ctx() ctx: Context,
    @Args() args: SeasonYieldArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<SeasonYield>> {
    return listSeasonYields(inCollection(ctx, collectionId), args);
  }
}

@Resolver(() => Plant)
export class PacketPlanResolver {
  @FieldResolver(() => PlannedSowing, {
    nullable: true,
    description: 'Of a packet: the next sowing that is planned from it.',
  })
  nextPlannedSowing(@Ctx() ctx: Context, @Root('id') id: string): Promise<PlannedSowing | undefined> {
    return loadNextPlanned(ctx, id);
  }
}

@Resolver(() => GardenTask)
export class TaskPlanResolver {
  @FieldResolver(() => PlannedSowing, {
    nullable: true,
    description: 'Set if it is a step of the plan. The task’s id is this one’s, a full stop and the step.',
  })
  plannedSowing(@Ctx() ctx: Context, @Root() task: GardenTask): Promise<PlannedSowing | undefined> {
    return loadPlannedSowing(ctx, task.source === planTasks.name ? readPlanTaskId(task.id)?.sowingId : null);
  }
}

@Resolver(() => Collection)
export class CollectionPlanResolver {
  @FieldResolver(() => Boolean, {
    description: 'It has a packet, a plan, a bed or its frost dates, so an app offers the seed box and the plan.',
  })
  async growsFromSeed(@Ctx() ctx: Context, @Root() collection: Collection): Promise<boolean> {
    return (await loadGrowsFromSeed(ctx, collection.id)) ?? false;
  }
}
