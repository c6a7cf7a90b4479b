// The way in that needs neither a password nor the provider.
import { LessThan, MoreThan } from 'typeorm';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { HOUR_MS, later } from '../../platform/durations';
import { type AppError, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { digestOf, randomToken } from '../../platform/secrets';
import { LIMITS } from '../accounts/account-limits';
import { type SignedIn, startSessionOf } from '../accounts/session.service';
import { User } from '../accounts/user.entity';
import { LinkedIdentity, SignInLink } from './sign-on.entity';
import { SignInLinkInput } from './sign-on.inputs';

/** For the command line alone. */
export function issueSignInLink(outer: Context, { id: userId }: User, { makesAdmin = false } = {}): Promise<string> {
  return inTransaction(outer, async (ctx) => {
    const token = randomToken();
    if (makesAdmin) {
      await ctx.db.update(User, userId, { isAdmin: true, isDisabled: false });
      await ctx.db.update(LinkedIdentity, { userId }, { madeAdmin: false });
    }
    await ctx.db.delete(SignInLink, { expiresAt: LessThan(ctx.now()) });
    await ctx.db.insert(SignInLink, { userId, tokenDigest: digestOf(token), expiresAt: later(ctx.now(), HOUR_MS) });
    return `${ctx.config.publicUrl}/sign-on#token=${token}`;
  });
}

const badLink = (): AppError => invalid('token', msg('This link has been used or has expired'));

export const signInWithLink = operation(
  { access: 'anyone', writes: 'manual', input: SignInLinkInput, failure: FAILED.login },
  async (outer, { token }: SignInLinkInput): Promise<SignedIn> => {
    const live = { tokenDigest: digestOf(token), expiresAt: MoreThan(outer.now()) };
    outer.keyedWrite?.heldBy('sign-in link', token);
    const link = await outer.limiter.attempt(
      [[LIMITS.badResetTokens, outer.clientAddress]],
      async () => (await outer.db.findOneBy(SignInLink, live)) ?? undefined,
    );
    if (!link) throw badLink();
    return inTransaction(outer, async (ctx) => {
      if (!(await ctx.db.delete(SignInLink, live)).affected) throw badLink();
      return startSessionOf(ctx, link.userId, false);
    });
  },
);
