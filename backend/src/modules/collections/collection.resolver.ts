import { Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection, type Role } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { codeUrl } from '../codes/qr-code.service';
import { Collection, RoleEnum } from './collection.entity';
import { RoleArg, UpdateCollectionInput } from './collection.inputs';
import { getCollection, listCollections, updateCollection } from './collection.service';
import {
  handOverCollection,
  leaveCollection,
  loadMembers,
  loadStanding,
  removeMember,
  setMemberRole,
} from './member.service';
import { Member } from './member.types';

const MemberArg = (): ParameterDecorator => IdArg('The member.', 'userId');

@Resolver(() => Collection)
export class CollectionResolver {
  @Query(() => [Collection], { description: 'The collections that you are in, your home one first.' })
  collections(@Ctx() ctx: Context): Promise<Collection[]> {
    return listCollections(ctx);
  }

  @Query(() => Collection, { description: 'One collection.' })
  collection(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Collection> {
    return getCollection(inCollection(ctx, collectionId));
  }

  @Mutation(() => Collection, { description: 'Renames a collection, or changes what visitors see. For its owner.' })
  updateCollection(
    @Ctx() ctx: Context,
    @InputArg(() => UpdateCollectionInput) input: UpdateCollectionInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Collection> {
    return updateCollection(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Collection, { description: "Changes a member's role. For the owner." })
  setMemberRole(
    @Ctx() ctx: Context,
    @MemberArg() userId: string,
    @RoleArg() role: Role,
    @CollectionArg() collectionId?: string,
  ): Promise<Collection> {
    return setMemberRole(inCollection(ctx, collectionId), userId, { role });
  }

  @Mutation(() => Collection, { description: 'Takes a member out, from their next request on. For the owner.' })
  removeMember(
    @Ctx() ctx: Context,
    @MemberArg() userId: string,
    @CollectionArg() collectionId?: string,
  ): Promise<Collection> {
    return removeMember(inCollection(ctx, collectionId), userId);
  }

  @Mutation(() => Collection, {
    description: 'Makes a member the owner, and you an editor. If it was your home collection, you get a new one.',
  })
  handOverCollection(
    @Ctx() ctx: Context,
    @MemberArg() userId: string,
    @CollectionArg() collectionId?: string,
  ): Promise<Collection> {
    return handOverCollection(inCollection(ctx, collectionId), userId);
  }

  @Mutation(() => ID, { description: 'Takes you out of a collection that you do not own.' })
  leaveCollection(
    @Ctx() ctx: Context,
    @IdArg('The collection.', 'collectionId') collectionId: string,
  ): Promise<string> {
    return leaveCollection(inCollection(ctx, collectionId));
  }

  @FieldResolver(() => RoleEnum, { description: 'What you may do in it.' })
  async role(@Ctx() ctx: Context, @Root() collection: Collection): Promise<Role> {
    return (await loadStanding(ctx, collection.id))?.role ?? 'VIEWER';
  }

  @FieldResolver(() => Boolean, {
    description: 'It is the one that calls act on unless told otherwise, and that your badges count.',
  })
  async isHome(@Ctx() ctx: Context, @Root() collection: Collection): Promise<boolean> {
    return (await loadStanding(ctx, collection.id))?.isHome ?? false;
  }

  @FieldResolver(() => Boolean, {
    description:
      'An app should start here: in your home one or, while that has no plants, the last you joined that has.',
  })
  async opensFirst(@Ctx() ctx: Context, @Root() collection: Collection): Promise<boolean> {
    return (await loadStanding(ctx, collection.id))?.opensFirst ?? false;
  }

  @FieldResolver(() => [Member], { description: 'Who is in it, the owner first.' })
  async members(@Ctx() ctx: Context, @Root() collection: Collection): Promise<Member[]> {
    return (await loadMembers(ctx, collection.id)) ?? [];
  }

  @FieldResolver(() => String, { nullable: true, description: 'The address of its garden page, while it has one.' })
  publicUrl(@Ctx() ctx: Context, @Root() { hasPublicPage, publicId }: Collection): string | null {
    return hasPublicPage && publicId ? codeUrl(ctx, 'garden', publicId) : null;
  }
}
