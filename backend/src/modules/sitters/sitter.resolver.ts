import { Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { withMergeTargets } from '../changes/records';
import { loadAuthorName } from '../journal/journal-reading.service';
import { Location } from '../locations/location.entity';
import { loadLocation } from '../locations/location.service';
import { sitterUrl } from './link-store';
import { createSitterLink, listSitterLinks, revokeSitterLink, updateSitterLink } from './link.service';
import { listSitterMessages, markSitterMessageRead } from './message.service';
import { SitterLink, SitterMessage } from './sitter.entity';
import { CreateSitterLinkInput, SitterMessageArgs, UpdateSitterLinkInput } from './sitter.inputs';

const SitterMessagePage = pageType('SitterMessagePage', SitterMessage);

@Resolver(() => SitterLink)
export class SitterLinkResolver {
  @Query(() => [SitterLink], { description: "The sitters' links that have not ended, soonest first. For editors." })
  sitterLinks(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<SitterLink[]> {
    return listSitterLinks(inCollection(ctx, collectionId));
  }

  @Mutation(() => SitterLink, { description: "Makes a sitter's link. It also ends when you stop being an editor." })
  createSitterLink(
    @Ctx() ctx: Context,
    @InputArg(() => CreateSitterLinkInput) input: CreateSitterLinkInput,
    @CollectionArg() collectionId?: string,
  ): Promise<SitterLink> {
    return createSitterLink(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => SitterLink, { description: "Changes a sitter's link that has not ended. Its address stays." })
  updateSitterLink(
    @Ctx() ctx: Context,
    @IdArg('The link.') id: string,
    @InputArg(() => UpdateSitterLinkInput) input: UpdateSitterLinkInput,
  ): Promise<SitterLink> {
    return updateSitterLink(ctx, id, input);
  }

  @Mutation(() => ID, { description: "Ends a sitter's link at once. What was logged through it stays." })
  revokeSitterLink(@Ctx() ctx: Context, @IdArg('The link.') id: string): Promise<string> {
    return revokeSitterLink(ctx, id);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Its address, under which `/sheet` is the tick-sheet. Only its maker sees it, since it lasts as long as their right.',
  })
  url(@Ctx() ctx: Context, @Root() link: SitterLink): string | null {
    return link.createdById === ctx.viewer?.userId ? sitterUrl(ctx, link) : null;
  }

  @FieldResolver(() => [Location], {
    nullable: true,
    description: 'Those of its locations that still exist. Null if it is for every plant.',
  })
  async locations(@Ctx() ctx: Context, @Root() { locationIds }: SitterLink): Promise<Location[] | null> {
    if (!locationIds) return null;
    const ids = await idsOf(ctx.db, withMergeTargets(locationIds));
    return (await Promise.all(ids.map((id) => loadLocation(ctx, id)))).flatMap((location) => location ?? []);
  }

  @FieldResolver(() => String, { nullable: true, description: 'The name, or else username, of whoever made it.' })
  makerName(@Ctx() ctx: Context, @Root() link: SitterLink): Promise<string | undefined> {
    return loadAuthorName(ctx, link.createdById);
  }
}

@Resolver(() => SitterMessage)
export class SitterMessageResolver {
  @Query(() => SitterMessagePage, { description: 'What sitters have written, newest first. For editors.' })
  sitterMessages(
    @Ctx() ctx: Context,
    @Args() args: SitterMessageArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<SitterMessage>> {
    return listSitterMessages(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => SitterMessage, { description: "Takes a sitter's message off every editor's dashboard." })
  markSitterMessageRead(@Ctx() ctx: Context, @IdArg('The message.') id: string): Promise<SitterMessage> {
    return markSitterMessageRead(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Who wrote it.' })
  async sitterName(@Ctx() ctx: Context, @Root() message: SitterMessage): Promise<string> {
    return (await loadAuthorName(ctx, message.linkId)) ?? '';
  }
}
