import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { Photo } from '../photos/photo.entity';
import { loadPhotosOfEntry } from './entry-photos';
import { JournalEntry } from './journal-entry.entity';
import { listJournal, loadAuthorName } from './journal-reading.service';
import { JournalArgs, LogCareInput, UpdateJournalEntryInput } from './journal.inputs';
import { deleteJournalEntries, logCare, undoCare, updateJournalEntry } from './journal.service';

const JournalEntryPage = pageType('JournalEntryPage', JournalEntry);

@Resolver(() => JournalEntry)
export class JournalResolver {
  @Query(() => JournalEntryPage, { description: 'The journal of a collection or of one plant, newest first.' })
  journal(
    @Ctx() ctx: Context,
    @Args() args: JournalArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<JournalEntry>> {
    return listJournal(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => [JournalEntry], { description: "Writes an entry in each plant's journal, and moves its tasks on." })
  logCare(@Ctx() ctx: Context, @InputArg(() => LogCareInput) input: LogCareInput): Promise<JournalEntry[]> {
    return logCare(ctx, input);
  }

  @Mutation(() => JournalEntry, { description: "Changes an entry. The plant's tasks follow." })
  updateJournalEntry(
    @Ctx() ctx: Context,
    @IdArg('The entry.') id: string,
    @InputArg(() => UpdateJournalEntryInput) input: UpdateJournalEntryInput,
  ): Promise<JournalEntry> {
    return updateJournalEntry(ctx, id, input);
  }

  @Mutation(() => [ID], { description: 'Deletes entries, all or none, and puts their tasks back. Undoes `logCare`.' })
  deleteJournalEntries(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: 'Up to 5,000 entries.' }) ids: string[],
  ): Promise<string[]> {
    return deleteJournalEntries(ctx, { ids });
  }

  @Mutation(() => [ID], {
    description: 'Takes back a `logCare` of your own, whether or not it has arrived yet. Gives the deleted entries.',
  })
  undoCare(
    @Ctx() ctx: Context,
    @Arg('clientKey', () => String, { description: 'The key that it was sent with.' }) clientKey: string,
  ): Promise<string[]> {
    return undoCare(ctx, { clientKey });
  }

  @FieldResolver(() => [Photo], { description: "Those of the plant's photos that go with it, oldest first." })
  async photos(@Ctx() ctx: Context, @Root('id') id: string): Promise<Photo[]> {
    return (await loadPhotosOfEntry(ctx, id)) ?? [];
  }

  @FieldResolver(() => Boolean, { description: 'You wrote it, and so may delete it even as a carer.' })
  isMine(@Ctx() ctx: Context, @Root('authorId') authorId: string | null): boolean {
    return authorId === ctx.viewer?.userId;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The name, or else username, of the member or sitter who wrote it.',
  })
  authorName(
    @Ctx() ctx: Context,
    @Root('authorId') authorId: string | null,
    @Root('sitterLinkId') sitterLinkId: string | null,
  ): Promise<string | undefined> {
    return loadAuthorName(ctx, authorId ?? sitterLinkId);
  }
}
