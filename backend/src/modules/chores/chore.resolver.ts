import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { loadMember } from '../collections/member.service';
import { Member } from '../collections/member.types';
import { GardenTask } from '../schedules/garden-task.types';
import { loadChore } from './chore-store';
import { choreTasks } from './chore-tasks';
import { Chore } from './chore.entity';
import {
  ChoreListArgs,
  CompleteChoreArgs,
  CreateChoreInput,
  RestoreChoreArgs,
  SnoozeChoreArgs,
  UpdateChoreInput,
} from './chore.inputs';
import { createChore, deleteChore, listChores, updateChore } from './chore.service';
import { completeChore, restoreChore, skipChore, snoozeChore } from './doing.service';

const ChorePage = pageType('ChorePage', Chore);
const ChoreArg = (): ParameterDecorator => IdArg('The chore.');

@Resolver(() => Chore)
export class ChoreResolver {
  @Query(() => ChorePage, { description: 'The chores of the garden and its locations: soonest first, undated last.' })
  chores(
    @Ctx() ctx: Context,
    @Args() args: ChoreListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Chore>> {
    return listChores(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => Chore, { description: 'Sets a task for a location or the garden.' })
  createChore(
    @Ctx() ctx: Context,
    @InputArg(() => CreateChoreInput) input: CreateChoreInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Chore> {
    return createChore(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Chore, { description: 'Changes a chore.' })
  updateChore(
    @Ctx() ctx: Context,
    @ChoreArg() id: string,
    @InputArg(() => UpdateChoreInput) input: UpdateChoreInput,
  ): Promise<Chore> {
    return updateChore(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves a chore to the bin.' })
  deleteChore(@Ctx() ctx: Context, @ChoreArg() id: string): Promise<string> {
    return deleteChore(ctx, id);
  }

  @Mutation(() => Chore, { description: 'Ticks a chore off and says so in `locationNotes`, at most once for a day.' })
  completeChore(@Ctx() ctx: Context, @ChoreArg() id: string, @Args() args: CompleteChoreArgs): Promise<Chore> {
    return completeChore(ctx, id, args);
  }

  @Mutation(() => Chore, { description: 'Moves a chore on as if it were done today, writing no note.' })
  skipChore(@Ctx() ctx: Context, @ChoreArg() id: string): Promise<Chore> {
    return skipChore(ctx, id);
  }

  @Mutation(() => Chore, { description: 'Puts a chore off.' })
  snoozeChore(@Ctx() ctx: Context, @ChoreArg() id: string, @Args() args: SnoozeChoreArgs): Promise<Chore> {
    return snoozeChore(ctx, id, args);
  }

  @Mutation(() => Chore, { description: "Undoes a chore's last tick, skip or snooze. Sent twice, it does no more." })
  restoreChore(@Ctx() ctx: Context, @ChoreArg() id: string, @Args() args: RestoreChoreArgs): Promise<Chore> {
    return restoreChore(ctx, id, args);
  }

  @FieldResolver(() => Member, { nullable: true, description: 'The member that it is itself assigned to.' })
  assignee(@Ctx() ctx: Context, @Root() chore: Chore): Promise<Member | undefined> {
    return loadMember(ctx, chore.collectionId, chore.assigneeId);
  }
}

@Resolver(() => GardenTask)
export class TaskChoreResolver {
  @FieldResolver(() => Chore, { nullable: true, description: 'The chore, if its `source` is `CHORE`.' })
  chore(@Ctx() ctx: Context, @Root() { id, source }: GardenTask): Promise<Chore | undefined> {
    return loadChore(ctx, source === choreTasks.name ? id : null);
  }
}
