import { Arg, Args, Ctx, FieldResolver, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg, OptionalArg, Shown } from '../../platform/graphql';
import { type Page, PageArgs, pageType, SearchArgs } from '../../platform/paging';
import { CreateInviteInput, UpdateUserInput } from './account.inputs';
import { Invite } from './invite.entity';
import { createInvite, inviteUrl, isUsable, listInvites, revokeInvite } from './invite.service';
import type { IssuedLink } from './password-reset.service';
import { allowOwnerInvites } from './server-settings.service';
import { createResetLink, listUsers, updateUser } from './user-admin.service';
import { loadUser } from './user-record';
import { User } from './user.entity';

const UserPage = pageType('UserPage', User);
const InvitePage = pageType('InvitePage', Invite);

@ObjectType({ description: 'A link that sets a new password. It works once.' })
class ResetLink implements IssuedLink {
  @Shown(() => String, 'Hand it to the user.')
  url!: string;

  @Shown(() => Date, 'When it stops working.')
  expiresAt!: Date;
}

@Resolver(() => Invite)
export class UserAdminResolver {
  @Query(() => UserPage, { description: 'Everyone with an account, by username. For administrators.' })
  users(@Ctx() ctx: Context, @Args() args: SearchArgs): Promise<Page<User>> {
    return listUsers(ctx, args);
  }

  @Mutation(() => User, { description: 'Promotes, demotes, disables or enables a user. For administrators.' })
  updateUser(
    @Ctx() ctx: Context,
    @IdArg('The user.') id: string,
    @InputArg(() => UpdateUserInput) input: UpdateUserInput,
  ): Promise<User> {
    return updateUser(ctx, id, input);
  }

  @Mutation(() => ResetLink, { description: 'Makes a reset link without sending mail. For administrators.' })
  createResetLink(@Ctx() ctx: Context, @IdArg('The user.', 'userId') userId: string): Promise<ResetLink> {
    return createResetLink(ctx, userId);
  }

  @Query(() => InvitePage, { description: 'Invites, newest first. For administrators.' })
  invites(@Ctx() ctx: Context, @Args() args: PageArgs): Promise<Page<Invite>> {
    return listInvites(ctx, args);
  }

  @Mutation(() => Invite, { description: 'Makes an invite. For administrators.' })
  createInvite(
    @Ctx() ctx: Context,
    @OptionalArg('input', () => CreateInviteInput, 'One use and 7 days unless given.') input?: CreateInviteInput,
  ): Promise<Invite> {
    return createInvite(ctx, input ?? {});
  }

  @Mutation(() => Invite, { description: 'Withdraws an invite. For administrators.' })
  revokeInvite(@Ctx() ctx: Context, @IdArg('The invite.') id: string): Promise<Invite> {
    return revokeInvite(ctx, id);
  }

  @Mutation(() => Boolean, { description: 'Sets `ServerInfo.ownersMayInvite`. For administrators.' })
  async allowOwnerInvites(
    @Ctx() ctx: Context,
    @Arg('allowed', { description: 'The new value.' }) allowed: boolean,
  ): Promise<boolean> {
    await allowOwnerInvites(ctx, allowed);
    return allowed;
  }

  @FieldResolver(() => String, { description: 'The link to pass on.' })
  url(@Ctx() ctx: Context, @Root() invite: Invite): string {
    return inviteUrl(ctx, invite);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The username of its maker. Null if the server made it, or that account has been deleted.',
  })
  async makerName(@Ctx() ctx: Context, @Root() invite: Invite): Promise<string | undefined> {
    return (await loadUser(ctx, invite.createdById))?.username;
  }

  @FieldResolver(() => Boolean, { description: 'It is not used up, expired or revoked.' })
  isUsable(@Ctx() ctx: Context, @Root() invite: Invite): boolean {
    return isUsable(ctx, invite);
  }
}
