import { Args, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RECORD_KINDS, type RecordKind } from '../../contract/history';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, OptionalArg } from '../../platform/graphql';
import { Notice, noticeOf } from '../../platform/notice';
import { type Page, pageType } from '../../platform/paging';
import { loadAction } from '../changes/actions';
import { nameOf, RecordKindEnum, RecordSummary, summaryOf } from '../changes/records';
import { BinItem } from './bin.entity';
import { BinArgs, EmptyBinInput } from './bin.inputs';
import { emptyBin, expiryOf, listBin } from './bin.service';

const BinItemPage = pageType('BinItemPage', BinItem);

@Resolver(() => BinItem)
export class BinResolver {
  @Query(() => BinItemPage, { description: 'What has been deleted and can still be restored, the latest first.' })
  bin(@Ctx() ctx: Context, @Args() args: BinArgs, @CollectionArg() collectionId?: string): Promise<Page<BinItem>> {
    return listBin(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => Int, { description: 'Erases what is in the bin for good, and gives how many things that was.' })
  emptyBin(
    @Ctx() ctx: Context,
    @OptionalArg('input', () => EmptyBinInput, 'What to erase, if not everything.') input?: EmptyBinInput,
    @CollectionArg() collectionId?: string,
  ): Promise<number> {
    return emptyBin(inCollection(ctx, collectionId), input ?? {});
  }

  @FieldResolver(() => RecordKindEnum, { description: 'What it is.' })
  kind(@Root() item: BinItem): RecordKind {
    return RECORD_KINDS[item.tableName];
  }

  @FieldResolver(() => String, { description: "Its name, or its plant's if it is a part of one." })
  async name(@Ctx() ctx: Context, @Root() { tableName, id, plantId }: BinItem): Promise<string> {
    return (await (plantId ? nameOf(ctx, 'plant', plantId) : nameOf(ctx, tableName, id))) ?? '';
  }

  @FieldResolver(() => RecordSummary, { nullable: true, description: 'Which one it is.' })
  record(@Ctx() ctx: Context, @Root() item: BinItem): Promise<RecordSummary | undefined> {
    return summaryOf(ctx, item.tableName, item.id);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Who deleted it.' })
  async deletedByName(@Ctx() ctx: Context, @Root() item: BinItem): Promise<string | null | undefined> {
    return (await loadAction(ctx, item))?.actorName;
  }

  @FieldResolver(() => Date, { description: 'When it will be erased.' })
  expiresAt(@Ctx() ctx: Context, @Root() item: BinItem): Date {
    return expiryOf(ctx, item);
  }

  @FieldResolver(() => [Notice], { description: 'From `restoreFromBin`: how it differs from what was deleted.' })
  notices(@Root() item: BinItem): Notice[] {
    return (item.notes ?? []).map(noticeOf);
  }
}
