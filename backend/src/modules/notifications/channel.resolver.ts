import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { CallTry } from '../../platform/http/call-try';
import { User } from '../accounts/user.entity';
import { Channel } from './channel.entity';
import { AddNotifierInput, PushSubscriptionInput } from './channel.inputs';
import {
  addNotifier,
  isFailing,
  listChannels,
  preparePush,
  removeChannel,
  setDigestHour,
  subscribeToPush,
  testChannel,
} from './channel.service';

@Resolver(() => Channel)
export class ChannelResolver {
  @Query(() => [Channel], { description: 'Where you get the daily digest.' })
  channels(@Ctx() ctx: Context): Promise<Channel[]> {
    return listChannels(ctx);
  }

  @Mutation(() => Channel, { description: 'Has the digest sent to ntfy, Gotify or Apprise.' })
  addNotifier(@Ctx() ctx: Context, @InputArg(() => AddNotifierInput) input: AddNotifierInput): Promise<Channel> {
    return addNotifier(ctx, input);
  }

  @Mutation(() => String, { description: "Gives the server's public key for Web Push, which it makes at first use." })
  preparePush(@Ctx() ctx: Context): Promise<string> {
    return preparePush(ctx);
  }

  @Mutation(() => Channel, { description: 'Has the digest pushed to a browser.' })
  subscribeToPush(
    @Ctx() ctx: Context,
    @InputArg(() => PushSubscriptionInput) input: PushSubscriptionInput,
  ): Promise<Channel> {
    return subscribeToPush(ctx, input);
  }

  @Mutation(() => CallTry, { description: 'Sends a test, and says how it went. A dead subscription is dropped.' })
  testChannel(@Ctx() ctx: Context, @IdArg('The channel.') id: string): Promise<CallTry> {
    return testChannel(ctx, id);
  }

  @Mutation(() => ID, { description: 'Stops the digest to one of your channels.' })
  removeChannel(@Ctx() ctx: Context, @IdArg('The channel.') id: string): Promise<string> {
    return removeChannel(ctx, id);
  }

  @Mutation(() => User, { description: 'Chooses when your channels get the digest.' })
  setDigestHour(
    @Ctx() ctx: Context,
    @Arg('hour', () => Int, { description: 'From 0 to 23, in your time zone.' }) hour: number,
  ): Promise<User> {
    return setDigestHour(ctx, { hour });
  }

  @FieldResolver(() => Boolean, { description: 'Its last three tries have failed.' })
  isFailing(@Root() channel: Channel): boolean {
    return isFailing(channel);
  }
}
