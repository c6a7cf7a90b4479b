import { msg } from '../../contract/message';
import { requireRole } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { tokenMaker } from '../../platform/idempotency/shown-once';
import { Optional } from '../../platform/input';
import { operation } from '../../platform/operation';
import { whole } from '../../platform/shapes';
import { confirmMaker } from '../accounts/grants';
import { feedUrl } from './calendar-feed';
import { Reminders } from './reminders.entity';

class DailyEmailInput {
  @Optional(msg('Hour'), whole(0, 23), 'The hour.')
  hour?: number | null;
}

/** A viewer may be reminded too. A feed is a credential, so these operations take a session and not a token. */
function keyOf(ctx: AccountContext): Pick<Reminders, 'userId' | 'collectionId'> {
  const collectionId = ctx.requestedCollectionId?.toLowerCase() ?? ctx.viewer.homeCollectionId;
  requireRole(ctx, collectionId, 'VIEWER');
  return { userId: ctx.viewer.userId, collectionId };
}

async function change(ctx: AccountContext, changes: Partial<Reminders>): Promise<Reminders> {
  const key = keyOf(ctx);
  await ctx.db.upsert(Reminders, { ...key, ...changes }, ['userId', 'collectionId']);
  return ctx.db.findOneByOrFail(Reminders, key);
}

export const getReminders = operation({ access: 'session' }, async (ctx): Promise<Reminders> => {
  const key = keyOf(ctx);
  return (await ctx.db.findOneBy(Reminders, key)) ?? ctx.db.create(Reminders, { ...key, onlyMine: false });
});

const newFeedToken = tokenMaker(Reminders, 'feedDigest');

const CHANGING = { access: 'session', writes: true } as const;

export const createCalendarFeed = operation(CHANGING, async (ctx): Promise<{ url: string }> => {
  await confirmMaker(ctx);
  const { token, digest } = newFeedToken(ctx);
  await change(ctx, { feedDigest: digest, feedCreatedAt: ctx.now() });
  return { url: feedUrl(ctx, token) };
});

export const revokeCalendarFeed = operation(CHANGING, (ctx) => change(ctx, { feedDigest: null, feedCreatedAt: null }));

export const setDailyEmail = operation({ ...CHANGING, input: DailyEmailInput }, (ctx, input: DailyEmailInput) =>
  change(ctx, { emailHour: input.hour ?? null }),
);

export const remindOnlyOfMine = operation(CHANGING, (ctx, onlyMine: boolean) => change(ctx, { onlyMine }));
