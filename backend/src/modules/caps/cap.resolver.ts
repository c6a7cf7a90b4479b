import { Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { User } from '../accounts/user.entity';
import { Caps } from './cap.entity';
import { CapsInput } from './cap.inputs';
import { getDefaultCaps, loadUsage, resetUserCaps, setDefaultCaps, setUserCaps } from './cap.service';
import { Usage } from './cap.types';

@Resolver(() => User)
export class CapResolver {
  @Query(() => Caps, { description: 'The caps of each account that has none of its own. For administrators.' })
  defaultCaps(@Ctx() ctx: Context): Promise<Caps> {
    return getDefaultCaps(ctx);
  }

  @Mutation(() => Caps, { description: 'Sets `defaultCaps`. Nothing is deleted. For administrators.' })
  setDefaultCaps(@Ctx() ctx: Context, @InputArg(() => CapsInput) input: CapsInput): Promise<Caps> {
    return setDefaultCaps(ctx, input);
  }

  @Mutation(() => User, {
    description: 'Gives an account caps of its own, in place of the default. For administrators.',
  })
  setUserCaps(
    @Ctx() ctx: Context,
    @IdArg('The user.', 'userId') userId: string,
    @InputArg(() => CapsInput) input: CapsInput,
  ): Promise<User> {
    return setUserCaps(ctx, userId, input);
  }

  @Mutation(() => User, { description: 'Puts an account back on the default caps. For administrators.' })
  resetUserCaps(@Ctx() ctx: Context, @IdArg('The user.', 'userId') userId: string): Promise<User> {
    return resetUserCaps(ctx, userId);
  }

  @FieldResolver(() => Usage, { description: 'How much they keep on this server, and how much they may.' })
  usage(@Ctx() ctx: Context, @Root() user: User): Promise<Usage | undefined> {
    return loadUsage(ctx, user.id);
  }
}
