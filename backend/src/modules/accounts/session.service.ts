import { LessThan, MoreThan } from 'typeorm';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { isUuid } from '../../platform/access';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { DAY_MS, later } from '../../platform/durations';
import { AppError, forbidden, notFound } from '../../platform/errors';
import { type Secret, shownOnce } from '../../platform/idempotency/shown-once';
import { operation } from '../../platform/operation';
import type { Allowance } from '../../platform/rate-limit';
import { digestOf } from '../../platform/secrets';
import { LIMITS } from './account-limits';
import { LoginInput } from './account.inputs';
import { passwordMatches, requirePasswords } from './passwords';
import { Session } from './session.entity';
import { signSession } from './signed-token';
import { emailKeyOf, findUserByEmail, noteAppLanguage } from './user-record';
import { User } from './user.entity';
import { API_AUDIENCE } from './viewer';

export interface SignedIn {
  user: User;
  sessionToken: string;
}

const REMEMBERED_DAYS = 30;

interface OpenedSession {
  sessionId: string;
  userId: string;
  rememberMe: boolean;
  /** So that a repeat signs in only while the password is the one that it holds. */
  passwordDigest: string;
}

async function openSession(ctx: Context, user: User, rememberMe: boolean): Promise<Secret<OpenedSession>> {
  const session = ctx.db.create(Session, {
    userId: user.id,
    userAgent: ctx.userAgent,
    createdAt: ctx.now(),
    expiresAt: later(ctx.now(), (rememberMe ? REMEMBERED_DAYS : 1) * DAY_MS),
  });
  await ctx.db.insert(Session, session);
  return {
    text: await signSession(ctx, session, API_AUDIENCE),
    ref: { sessionId: session.id, userId: user.id, rememberMe, passwordDigest: digestOf(user.passwordHash ?? '') },
  };
}

/** Disabling and a new password wait for this lock, and so find any session that is opened under it. */
const lockActiveUser = (ctx: Context, id: string): Promise<User | null> =>
  ctx.db.findOne(User, { where: { id, isDisabled: false }, lock: { mode: 'pessimistic_read' } });

const showSession = shownOnce<OpenedSession>('session', async (ctx, lost) => {
  const user = await lockActiveUser(ctx, lost.userId);
  if (!user || digestOf(user.passwordHash ?? '') !== lost.passwordDigest) return undefined;
  await ctx.db.delete(Session, lost.sessionId);
  return openSession(ctx, user, lost.rememberMe);
});

export async function startSession(ctx: Context, user: User, rememberMe = false): Promise<SignedIn> {
  await noteAppLanguage(ctx, user);
  return { user, sessionToken: showSession(ctx, await openSession(ctx, user, rememberMe)) };
}

const disabled = (): AppError => forbidden(msg('This account is disabled. Ask an administrator'));

/** For someone who has proved who they are in another way than with a password. Needs a transaction. */
export async function startSessionOf(ctx: Context, userId: string, rememberMe: boolean): Promise<SignedIn> {
  const user = await lockActiveUser(ctx, userId);
  if (!user) throw disabled();
  return startSession(ctx, user, rememberMe);
}

const badCredentials = (): AppError => new AppError('INVALID_CREDENTIALS', msg('Invalid email or password'));

export const login = operation(
  { access: 'anyone', writes: 'manual', input: LoginInput, failure: FAILED.login },
  async (ctx, { email, password, rememberMe }: LoginInput): Promise<SignedIn> => {
    requirePasswords(ctx);
    const user = await ctx.limiter.attemptAfter(async () => {
      const found = (await findUserByEmail(ctx, email)) ?? undefined;
      const allowances: Allowance[] = [
        [LIMITS.loginsForEmail, `${emailKeyOf(email)} ${found?.passwordHash} ${ctx.clientAddress}`],
        [LIMITS.loginsFromAddress, ctx.clientAddress],
      ];
      const guess = async (): Promise<User | undefined> =>
        (await passwordMatches(found?.passwordHash ?? undefined, password)) ? found : undefined;
      return [allowances, guess];
    });
    if (!user) throw badCredentials();
    if (user.isDisabled) throw disabled();
    return inTransaction(ctx, async (tx) => {
      if ((await lockActiveUser(tx, user.id))?.passwordHash !== user.passwordHash) throw badCredentials();
      return startSession(tx, user, rememberMe ?? false);
    });
  },
);

export const listSessions = operation({ access: 'session' }, (ctx): Promise<Session[]> =>
  ctx.db.find(Session, {
    where: { userId: ctx.viewer.userId, expiresAt: MoreThan(ctx.now()) },
    order: { createdAt: 'DESC' },
  }),
);

export const endSession = operation({ access: 'session', writes: true }, async (ctx, id: string): Promise<string> => {
  const ended = isUuid(id) && (await ctx.db.delete(Session, { id, userId: ctx.viewer.userId })).affected;
  if (!ended) throw notFound(msg('Session not found'));
  return id;
});

export const logout = operation({ access: 'session', writes: true }, async (ctx): Promise<void> => {
  if (ctx.viewer.sessionId) await ctx.db.delete(Session, { id: ctx.viewer.sessionId });
});

export async function forgetExpiredSessions(ctx: Context): Promise<void> {
  await ctx.db.delete(Session, { expiresAt: LessThan(ctx.now()) });
}
