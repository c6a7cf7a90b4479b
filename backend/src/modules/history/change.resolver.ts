import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { RECORD_KINDS, type RecordKind, type RecordTable } from '../../contract/history';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { loadAction } from '../changes/actions';
import { Change, ChangeAction, EffectEnum } from '../changes/change.entity';
import { RecordKindEnum, RecordSummary, summaryOf } from '../changes/records';
import { changedFields } from './changed-fields';
import { ChangeArgs } from './history.inputs';
import { listChanges } from './history.service';
import { ChangedField } from './history.types';

const ChangePage = pageType('ChangePage', Change);

@Resolver(() => Change)
export class ChangeResolver {
  @Query(() => ChangePage, { description: 'Who changed what in a plant or in the whole collection, the latest first.' })
  changes(
    @Ctx() ctx: Context,
    @Args() args: ChangeArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Change>> {
    return listChanges(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => ChangeAction, { description: 'What it was a part of.' })
  action(@Ctx() ctx: Context, @Root() change: Change): Promise<ChangeAction | undefined> {
    return loadAction(ctx, change);
  }

  @FieldResolver(() => Date, { description: 'When.' })
  async at(@Ctx() ctx: Context, @Root() change: Change): Promise<Date | undefined> {
    return (await loadAction(ctx, change))?.at;
  }

  @FieldResolver(() => String, { nullable: true, description: "Who: their username at the time, or a sitter's name." })
  async actorName(@Ctx() ctx: Context, @Root() change: Change): Promise<string | null | undefined> {
    return (await loadAction(ctx, change))?.actorName;
  }

  @FieldResolver(() => EffectEnum, { description: 'Whether the record was added, changed or deleted.' })
  effect(@Root() change: Change): Change['kind'] {
    return change.kind;
  }

  @FieldResolver(() => RecordKindEnum, { description: 'What sort of record it is.' })
  recordKind(@Root() change: Change): RecordKind {
    return RECORD_KINDS[change.tableName as RecordTable];
  }

  @FieldResolver(() => RecordSummary, { nullable: true, description: 'Which one it is.' })
  record(@Ctx() ctx: Context, @Root() change: Change): Promise<RecordSummary | undefined> {
    return summaryOf(ctx, change.tableName, change.recordId);
  }

  @FieldResolver(() => RecordSummary, { nullable: true, description: 'The plant that it is, or belongs to.' })
  plant(@Ctx() ctx: Context, @Root() change: Change): Promise<RecordSummary | undefined> {
    return summaryOf(ctx, 'plant', change.plantId);
  }

  @FieldResolver(() => [ChangedField], { description: 'The values that an update changed.' })
  fields(@Ctx() ctx: Context, @Root() change: Change): Promise<ChangedField[]> {
    return changedFields(ctx, change);
  }
}
