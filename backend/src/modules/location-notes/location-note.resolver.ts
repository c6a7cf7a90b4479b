import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { loadAuthorName } from '../journal/journal-reading.service';
import { LocationNote } from './location-note.entity';
import { CreateLocationNoteInput, LocationNoteArgs, UpdateLocationNoteInput } from './location-note.inputs';
import { createLocationNote, deleteLocationNote, listLocationNotes, updateLocationNote } from './location-note.service';

const LocationNotePage = pageType('LocationNotePage', LocationNote);

@Resolver(() => LocationNote)
export class LocationNoteResolver {
  @Query(() => LocationNotePage, { description: 'The journal of the garden and its locations, the latest first.' })
  locationNotes(
    @Ctx() ctx: Context,
    @Args() args: LocationNoteArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<LocationNote>> {
    return listLocationNotes(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => LocationNote, { description: 'Writes a note about a location or the garden.' })
  createLocationNote(
    @Ctx() ctx: Context,
    @InputArg(() => CreateLocationNoteInput) input: CreateLocationNoteInput,
    @CollectionArg() collectionId?: string,
  ): Promise<LocationNote> {
    return createLocationNote(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => LocationNote, { description: 'Changes a note.' })
  updateLocationNote(
    @Ctx() ctx: Context,
    @IdArg('The note.') id: string,
    @InputArg(() => UpdateLocationNoteInput) input: UpdateLocationNoteInput,
  ): Promise<LocationNote> {
    return updateLocationNote(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves a note to the bin.' })
  deleteLocationNote(@Ctx() ctx: Context, @IdArg('The note.') id: string): Promise<string> {
    return deleteLocationNote(ctx, id);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Who wrote it.' })
  authorName(@Ctx() ctx: Context, @Root() note: LocationNote): Promise<string | undefined> {
    return loadAuthorName(ctx, note.authorId);
  }

  @FieldResolver(() => Boolean, { description: 'You wrote it, and so may change or delete it even as a carer.' })
  isMine(@Ctx() ctx: Context, @Root() note: LocationNote): boolean {
    return note.authorId === ctx.viewer?.userId;
  }
}
