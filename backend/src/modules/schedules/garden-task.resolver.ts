import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Message } from '../../contract/message';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, WordingScalar } from '../../platform/graphql';
import { english } from '../../platform/language';
import { type Page, pageType } from '../../platform/paging';
import { loadMember } from '../collections/member.service';
import { Member } from '../collections/member.types';
import { listForecastGardenTasks, listGardenTasks } from './garden-task.service';
import { GardenTask } from './garden-task.types';
import type { GatheredTask } from './garden-tasks';
import { ForecastArgs, TaskListArgs } from './schedule.inputs';

const GardenTaskPage = pageType('GardenTaskPage', GardenTask);

@Resolver(() => GardenTask)
export class GardenTaskResolver {
  @Query(() => GardenTaskPage, { description: 'The dated tasks that have no plant, longest overdue first.' })
  gardenTasks(
    @Ctx() ctx: Context,
    @Args() args: TaskListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<GatheredTask>> {
    return listGardenTasks(inCollection(ctx, collectionId), args);
  }

  @Query(() => GardenTaskPage, { description: 'The tasks that `careCalendar` counts as `gardenTasks` on one day.' })
  forecastGardenTasks(
    @Ctx() ctx: Context,
    @Args() args: ForecastArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<GatheredTask>> {
    return listForecastGardenTasks(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => String, { description: "What to do: the gardener's own words, or else English." })
  title(@Root() task: GatheredTask): string {
    return english(task.title);
  }

  @FieldResolver(() => WordingScalar, { description: 'The title, for an app to translate.' })
  wording(@Root() task: GatheredTask): Message {
    return task.title;
  }

  @FieldResolver(() => Member, {
    nullable: true,
    description: 'Whose task it is: its own assignee, or else that of the nearest location around it.',
  })
  assignee(@Ctx() ctx: Context, @Root() task: GatheredTask): Promise<Member | undefined> {
    return loadMember(ctx, task.collectionId, task.assigneeId);
  }
}
