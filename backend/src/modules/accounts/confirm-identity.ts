// What a change to an account's credentials asks for beyond a session, which may have been stolen.
import { msg } from '../../contract/message';
import type { AccountContext } from '../../platform/context';
import { later, MINUTE_MS } from '../../platform/durations';
import { type AppError, invalid } from '../../platform/errors';
import { LIMITS } from './account-limits';
import { passwordMatches, usablePasswordHash } from './passwords';
import { Session } from './session.entity';
import { currentUser } from './user-record';

const FRESH_MINUTES = 10;

/** A field error, not a 401: the session is good, and must not be thrown away for a slip of the finger. */
export const wrongPassword = (path: string): AppError => invalid(path, msg('Current password is incorrect'));

export async function isFreshSession(ctx: AccountContext): Promise<boolean> {
  const session = ctx.viewer.sessionId && (await ctx.db.findOneBy(Session, { id: ctx.viewer.sessionId }));
  return Boolean(session && later(session.createdAt, FRESH_MINUTES * MINUTE_MS) > ctx.now());
}

/** Takes the password or, from someone who has none, a sign-in of the last minutes. Gives the hash that was stored. */
export async function confirmIdentity(
  ctx: AccountContext,
  path: string,
  password?: string | null,
): Promise<string | null> {
  const user = await currentUser(ctx);
  const passwordHash = usablePasswordHash(ctx, user);
  if (!passwordHash) {
    if (await isFreshSession(ctx)) return user.passwordHash;
    throw invalid(path, msg('Sign in again first, to confirm that it is you'));
  }
  if (!password) throw invalid(path, msg('Password is required'));
  const confirmed = await ctx.limiter.attempt(
    [[LIMITS.passwordConfirmations, `${user.id} ${passwordHash}`]],
    async () => (await passwordMatches(passwordHash, password)) || undefined,
  );
  if (!confirmed) throw wrongPassword(path);
  return passwordHash;
}
