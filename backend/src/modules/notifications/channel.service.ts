import { CALL_LIMITS, type CallResult } from '../../contract/calling-out';
import { msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { conflict, invalid, notFound } from '../../platform/errors';
import { refusePrivateAddress } from '../../platform/http/call-out';
import { sayIn } from '../../platform/language';
import { operation } from '../../platform/operation';
import type { Limit } from '../../platform/rate-limit';
import { confirmMaker } from '../accounts/grants';
import { currentUser } from '../accounts/user-record';
import { User } from '../accounts/user.entity';
import { Channel } from './channel.entity';
import { AddNotifierInput, DigestHourInput, PushSubscriptionInput } from './channel.inputs';
import { notify, topicOf } from './notify';
import { pushKeysOf } from './push';

const TESTS: Limit = { name: 'channel-test', tries: 30, minutes: 15 };
const FAILING_AFTER = 3;

const CHANGING = { access: 'session', writes: true, failure: msg('Failed to change your reminders') } as const;

export const isFailing = ({ failures }: Channel): boolean => failures >= FAILING_AFTER;

async function ownChannel(ctx: AccountContext, id: string): Promise<Channel> {
  const channel = isUuid(id) && (await ctx.db.findOneBy(Channel, { id, userId: ctx.viewer.userId }));
  if (!channel) throw notFound(msg('That channel is no longer there'));
  return channel;
}

export const listChannels = operation({ access: 'session' }, (ctx): Promise<Channel[]> =>
  ctx.db.find(Channel, { where: { userId: ctx.viewer.userId }, order: { createdAt: 'ASC' } }),
);

type Details = Pick<Channel, 'kind' | 'name' | 'address' | 'token' | 'pushKeys'>;

/** The same channel again takes the place of the first, so that nobody gets a digest twice. */
async function addChannel(outer: AccountContext, path: string, details: Details): Promise<Channel> {
  await refusePrivateAddress(outer, path, details.address);
  return inTransaction(outer, async (ctx) => {
    const { userId } = ctx.viewer;
    const { kind, address } = details;
    await confirmMaker(ctx);
    const same = await ctx.db.findOneBy(Channel, { userId, kind, address });
    // A browser has one subscription, which goes with whoever uses it now.
    await ctx.db.delete(Channel, { kind, address, ...(kind !== 'PUSH' && { userId }) });
    if ((await ctx.db.countBy(Channel, { userId })) >= CALL_LIMITS.channels) {
      throw conflict(msg('You can have at most {most} channels', { most: CALL_LIMITS.channels }));
    }
    return ctx.db.save(
      ctx.db.create(Channel, { ...details, userId, digestOn: same?.digestOn, failures: 0, createdAt: ctx.now() }),
    );
  });
}

export const addNotifier = operation(
  { ...CHANGING, writes: 'manual', input: AddNotifierInput },
  (ctx, { kind, address, token = null }: AddNotifierInput): Promise<Channel> => {
    const url = new URL(address);
    // One spelling, so that the same place is known again.
    url.pathname = url.pathname.replace(/\/$/, '');
    if (kind === 'NTFY' && !/^[\w-]{1,64}$/.test(topicOf(address)[0]))
      throw invalid('address', msg('End the address with the name of a topic'));
    if (kind === 'GOTIFY' && !token && !url.searchParams.has('token'))
      throw invalid('token', msg("Gotify needs an application's token"));
    return addChannel(ctx, 'address', { kind, address: url.href, token, name: url.host, pushKeys: null });
  },
);

export const preparePush = operation(CHANGING, async (ctx): Promise<string> => (await pushKeysOf(ctx)).publicKey);

export const subscribeToPush = operation(
  { ...CHANGING, writes: 'manual', input: PushSubscriptionInput },
  (ctx, { endpoint: address, p256dh, auth }: PushSubscriptionInput): Promise<Channel> =>
    addChannel(ctx, 'endpoint', {
      kind: 'PUSH',
      address,
      token: null,
      name: ctx.userAgent ?? '',
      pushKeys: { p256dh, auth },
    }),
);

export const removeChannel = operation(CHANGING, async (ctx, id: string): Promise<string> => {
  await ctx.db.delete(Channel, (await ownChannel(ctx, id)).id);
  return id;
});

export const testChannel = operation(
  { ...CHANGING, writes: 'manual' },
  async (ctx, id: string): Promise<CallResult & { at: string }> => {
    await ctx.limiter.spend([TESTS, ctx.viewer.userId]);
    // The transaction takes the request's key, so that a repeat sends nothing.
    const channel = await inTransaction(ctx, (tx) => ownChannel(tx, id));
    const test = {
      title: sayIn(ctx.viewer.language)(msg('A test from Sprigbook')),
      body: sayIn(ctx.viewer.language)(msg('Your reminders will arrive here.')),
    };
    return { ...(await notify(ctx, channel, test)), at: ctx.now().toISOString() };
  },
);

export const setDigestHour = operation(
  { ...CHANGING, input: DigestHourInput },
  async (ctx, { hour }: DigestHourInput): Promise<User> => {
    await ctx.db.update(User, ctx.viewer.userId, { digestHour: hour });
    return currentUser(ctx);
  },
);
