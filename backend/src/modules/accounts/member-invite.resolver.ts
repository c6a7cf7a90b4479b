import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { type Context, inCollection, type Role } from '../../platform/context';
import { CollectionArg, IdArg } from '../../platform/graphql';
import { Collection } from '../collections/collection.entity';
import { RoleArg } from '../collections/collection.inputs';
import { Invite } from './invite.entity';
import {
  getInvitation,
  inviteMember,
  joinCollection,
  listMemberInvites,
  withdrawMemberInvite,
} from './member-invite.service';
import { Invitation } from './member-invite.types';

const CodeArg = (): ParameterDecorator =>
  Arg('code', () => String, { description: 'The code in the link.' }) as ParameterDecorator;

@Resolver()
export class MemberInviteResolver {
  @Query(() => [Invite], { description: 'Links to join that still work, newest first. For the owner.' })
  memberInvites(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Invite[]> {
    return listMemberInvites(inCollection(ctx, collectionId));
  }

  @Mutation(() => Invite, { description: 'Makes a link to join, which works once, for 7 days. For the owner.' })
  inviteMember(@Ctx() ctx: Context, @RoleArg() role: Role, @CollectionArg() collectionId?: string): Promise<Invite> {
    return inviteMember(inCollection(ctx, collectionId), { role });
  }

  @Mutation(() => ID, { description: 'Stops a link to join. For the owner.' })
  withdrawMemberInvite(
    @Ctx() ctx: Context,
    @IdArg('The invite.') id: string,
    @CollectionArg() collectionId?: string,
  ): Promise<string> {
    return withdrawMemberInvite(inCollection(ctx, collectionId), id);
  }

  @Query(() => Invitation, { description: 'What a link to join offers. Needs no token.' })
  invitation(@Ctx() ctx: Context, @CodeArg() code: string): Promise<Invitation> {
    return getInvitation(ctx, { code });
  }

  @Mutation(() => Collection, { description: 'Takes up a link to join.' })
  joinCollection(@Ctx() ctx: Context, @CodeArg() code: string): Promise<Collection> {
    return joinCollection(ctx, { code });
  }
}
