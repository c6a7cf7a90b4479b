import { IsNull, LessThan, MoreThan, Not } from 'typeorm';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { Context } from '../../platform/context';
import { execute, firstRow, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from '../../platform/durations';
import { type AppError, invalid } from '../../platform/errors';
import { tokenMaker } from '../../platform/idempotency/shown-once';
import { sayIn } from '../../platform/language';
import type { Claim, Mail } from '../../platform/mail';
import { operation } from '../../platform/operation';
import { digestOf } from '../../platform/secrets';
import { LIMITS } from './account-limits';
import { EmailInput, ResetPasswordInput } from './account.inputs';
import { confirmMaker, endTokensAndFeeds } from './grants';
import { PasswordReset } from './password-reset.entity';
import { hashPassword, requirePasswords } from './passwords';
import { Session } from './session.entity';
import { emailKeyOf } from './user-record';
import { languageOfUser, User } from './user.entity';

export interface IssuedLink {
  url: string;
  expiresAt: Date;
}

/** Long enough for a send in progress to finish or time out before another instance takes the request up. */
const SEND_LEASE_MS = 5 * MINUTE_MS;
const KEEP_TRYING_MS = 3 * DAY_MS;

const newToken = tokenMaker(PasswordReset, 'tokenDigest');

function newLink(ctx: Context): IssuedLink & { tokenDigest: string } {
  const { token, digest } = newToken(ctx);
  return {
    url: `${ctx.config.publicUrl}/reset-password#token=${token}`,
    expiresAt: later(ctx.now(), HOUR_MS),
    tokenDigest: digest,
  };
}

/** A link to hand over without mail. Checks no access: it is for the command line and for operations that have. */
export async function issueResetLink(ctx: Context, user: User): Promise<IssuedLink> {
  requirePasswords(ctx);
  const { url, expiresAt, tokenDigest } = newLink(ctx);
  const createdById = await confirmMaker(ctx);
  await ctx.db.insert(PasswordReset, { userId: user.id, createdById, tokenDigest, expiresAt, createdAt: ctx.now() });
  return { url, expiresAt };
}

/** Answers alike for any email, and before the mail server is asked anything. */
export const requestPasswordReset = operation(
  { access: 'anyone', writes: 'manual', input: EmailInput, failure: FAILED.requestPasswordReset },
  async (ctx, input: EmailInput): Promise<void> => {
    requirePasswords(ctx);
    const emailKey = emailKeyOf(input.email);
    await ctx.limiter.spend(
      [LIMITS.resetsForEmail, `${emailKey} ${ctx.clientAddress}`],
      [LIMITS.resetsFromAddress, ctx.clientAddress],
    );
    const asking = sql`INSERT INTO password_reset (user_id, mail_due_at, created_at)
      SELECT id, ${ctx.now()}, ${ctx.now()} FROM account
      WHERE email_key = ${emailKey} AND NOT is_disabled AND password_hash IS NOT NULL`;
    await inTransaction(ctx, (tx) => execute(tx, asking));
    ctx.background.run('sending reset mail', () => sendResetMail({ ...ctx, keyedWrite: null }));
  },
);

/** Sends what is due. A request stays due until the mail server has taken it. */
export async function sendResetMail(ctx: Context): Promise<void> {
  while (!ctx.background.isStopping) {
    const { url, expiresAt, tokenDigest } = newLink(ctx);
    const request = await firstRow<PasswordReset>(
      ctx,
      sql`UPDATE password_reset
          SET token_digest = ${tokenDigest}, expires_at = ${expiresAt}, mail_due_at = ${later(ctx.now(), SEND_LEASE_MS)}
          WHERE id = (SELECT id FROM password_reset WHERE mail_due_at <= ${ctx.now()}
                      ORDER BY mail_due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
          RETURNING *`,
    );
    if (!request) return;
    const { id, userId } = request;
    const claim: Claim = {
      take: async () => (await ctx.db.update(PasswordReset, { id, tokenDigest }, { mailDueAt: null })).affected === 1,
      giveBack: () => ctx.db.update(PasswordReset, id, { mailDueAt: nextTry(ctx, request) }),
    };
    try {
      await ctx.mail.send(resetMail(await ctx.db.findOneByOrFail(User, { id: userId }), url), claim);
    } catch (err) {
      ctx.log.error({ err }, 'a reset mail was not accepted');
      await ctx.db.update(PasswordReset, { id, mailDueAt: Not(IsNull()) }, { mailDueAt: nextTry(ctx, request) });
    }
  }
}

/** Soon at first, and less often the longer it has waited. */
function nextTry(ctx: Context, { createdAt }: PasswordReset): Date {
  const waited = ctx.now().getTime() - createdAt.getTime();
  return later(ctx.now(), Math.min(5000 + waited / 4, 15 * MINUTE_MS));
}

function resetMail(user: User, url: string): Mail {
  const say = sayIn(languageOfUser(user));
  const paragraphs = [
    say(msg('Hello {name},', { name: user.username })),
    say(msg('Open this link to choose a new Sprigbook password. It works once, for an hour.')),
    url,
    say(msg('If you did not ask for this, ignore it: your password stays as it is.')),
  ];
  return { to: user.email, subject: say(msg('Reset your Sprigbook password')), text: `${paragraphs.join('\n\n')}\n` };
}

const badLink = (): AppError => invalid('token', msg('This reset link is invalid or has expired'));

export const resetPassword = operation(
  { access: 'anyone', writes: 'manual', input: ResetPasswordInput, failure: FAILED.resetPassword },
  async (outer, input: ResetPasswordInput): Promise<void> => {
    requirePasswords(outer);
    const { token, password, endTokensAndFeeds: endsAll } = input;
    const live = { tokenDigest: digestOf(token), expiresAt: MoreThan(outer.now()) };
    const reset = await outer.limiter.attempt(
      [[LIMITS.badResetTokens, outer.clientAddress]],
      async () => (await outer.db.findOneBy(PasswordReset, live)) ?? undefined,
    );
    if (!reset) throw badLink();
    const passwordHash = await hashPassword(password);

    await inTransaction(outer, async (ctx) => {
      if (!(await ctx.db.delete(PasswordReset, reset.id)).affected) throw badLink();
      const { userId } = reset;
      await ctx.db.update(User, userId, { passwordHash });
      await ctx.db.delete(Session, { userId });
      await ctx.db.delete(PasswordReset, { userId });
      if (endsAll) await endTokensAndFeeds(ctx, userId);
    });
  },
);

export async function forgetOldResets(ctx: Context): Promise<void> {
  await ctx.db.delete(PasswordReset, { createdAt: LessThan(later(ctx.now(), -KEEP_TRYING_MS)) });
}
