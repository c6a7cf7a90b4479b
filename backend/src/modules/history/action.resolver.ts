import { Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type ActionKind, RECORD_KINDS, type RecordKind } from '../../contract/history';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, OptionalArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { Change, ChangeAction, EffectEnum } from '../changes/change.entity';
import { RecordKindEnum } from '../changes/records';
import { headlineOf } from './headlines';
import { ActionKindEnum, ActivityArgs } from './history.inputs';
import { listActivity, listActors, loadFirstChange } from './history.service';
import { Reversion } from './history.types';
import { previewRevert, revertAction } from './revert.service';

const ActionPage = pageType('ActionPage', ChangeAction);
const OnePlantArg = (): ParameterDecorator => OptionalArg('plantId', () => ID, 'Only what it did to this plant.');

@Resolver(() => ChangeAction)
export class ActionResolver {
  @Query(() => ActionPage, { description: 'What has been done in the collection, the latest first.' })
  activity(
    @Ctx() ctx: Context,
    @Args() args: ActivityArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<ChangeAction>> {
    return listActivity(inCollection(ctx, collectionId), args);
  }

  @Query(() => [String], { description: 'Everyone who has changed something in the collection.' })
  actorNames(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<string[]> {
    return listActors(inCollection(ctx, collectionId));
  }

  @Query(() => Reversion, { description: 'What `revertAction` would do now.' })
  revertPreview(
    @Ctx() ctx: Context,
    @IdArg('The action.') id: string,
    @OnePlantArg() plantId?: string,
  ): Promise<Reversion> {
    return previewRevert(ctx, id, plantId);
  }

  @Mutation(() => Reversion, { description: 'Takes an action back, but for what has been changed again since.' })
  revertAction(
    @Ctx() ctx: Context,
    @IdArg('The action.') id: string,
    @OnePlantArg() plantId?: string,
  ): Promise<Reversion> {
    return revertAction(ctx, id, plantId);
  }

  @FieldResolver(() => ActionKindEnum, { description: 'What it mainly did.' })
  kind(@Root() action: ChangeAction): ActionKind {
    return headlineOf(action).kind;
  }

  @FieldResolver(() => RecordKindEnum, { description: 'What sort of record it mainly changed.' })
  recordKind(@Root() action: ChangeAction): RecordKind {
    return RECORD_KINDS[headlineOf(action).table];
  }

  @FieldResolver(() => EffectEnum, { description: 'What it did to those.' })
  effect(@Root() action: ChangeAction): Change['kind'] {
    return headlineOf(action).effect;
  }

  @FieldResolver(() => Int, { description: 'How many of those changes it made.' })
  count(@Root() action: ChangeAction): number {
    return headlineOf(action).count;
  }

  @FieldResolver(() => Change, { nullable: true, description: 'The first of those. `changes(actionId:)` lists all.' })
  firstChange(@Ctx() ctx: Context, @Root() action: ChangeAction): Promise<Change | undefined> {
    const { effect, table } = headlineOf(action);
    return loadFirstChange(ctx, [action.collectionId, action.id, effect, table].join(' '));
  }
}
