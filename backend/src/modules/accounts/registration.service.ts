import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { type AppError, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { addMember, createCollection } from '../collections/collection-store';
import { LIMITS } from './account-limits';
import { type NewAccountInput, RegisterInput } from './account.inputs';
import { allowsSignUp, findUsableInvite, spendInvite } from './invite.service';
import { hashPassword, requirePasswords } from './passwords';
import { type SignedIn, startSession } from './session.service';
import { emailKeyOf, lookupColumnsOf, USER_CONFLICTS } from './user-record';
import { User } from './user.entity';

const badInvite = (): AppError => invalid('inviteCode', msg('Invalid or expired invite code'));

/** Call it before anything that can tell a stranger which emails have accounts. */
export async function checkInvite(ctx: Context, inviteCode: string): Promise<void> {
  const offered = await ctx.limiter.attempt([[LIMITS.badInvites, ctx.clientAddress]], () =>
    findUsableInvite(ctx, inviteCode),
  );
  if (!offered) throw badInvite();
  if (!(await allowsSignUp(ctx, offered))) {
    throw invalid('inviteCode', msg('This link is for people who have an account. Ask an administrator for an invite'));
  }
}

/** Spends the invite, if there is one. Needs a transaction. */
export async function createAccount(
  ctx: Context,
  { name = null, email, username, timeZone }: NewAccountInput,
  { passwordHash, inviteCode }: { passwordHash: string | null; inviteCode: string | null | undefined },
): Promise<User> {
  const invite = inviteCode ? await spendInvite(ctx, inviteCode) : null;
  if (invite === undefined) throw badInvite();
  const home = await createCollection(ctx, username);
  const user = await ctx.db.save(
    ctx.db.create(User, {
      name,
      email,
      username,
      ...lookupColumnsOf({ name, email, username }),
      passwordHash,
      isAdmin: invite?.makesAdmin ?? false,
      isDisabled: false,
      timeZone: timeZone ?? 'UTC',
      homeCollectionId: home.id,
      createdAt: ctx.now(),
    }),
  );
  await addMember(ctx, home.id, user.id, 'OWNER');
  if (invite?.collectionId && invite.role) await addMember(ctx, invite.collectionId, user.id, invite.role);
  return user;
}

export const register = operation(
  { access: 'anyone', writes: 'manual', input: RegisterInput, failure: FAILED.register, conflicts: USER_CONFLICTS },
  async (outer, input: RegisterInput): Promise<SignedIn> => {
    const { email, password, inviteCode } = input;
    requirePasswords(outer);
    outer.keyedWrite?.heldBy(emailKeyOf(email), password);
    await checkInvite(outer, inviteCode);
    const passwordHash = await hashPassword(password);
    return inTransaction(outer, async (ctx) =>
      startSession(ctx, await createAccount(ctx, input, { passwordHash, inviteCode })),
    );
  },
);
