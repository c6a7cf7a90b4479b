import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { inTransaction } from '../../platform/database/transaction';
import { type AppError, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { addMember, createCollection } from '../collections/collection-store';
import { LIMITS } from './account-limits';
import { RegisterInput } from './account.inputs';
import { allowsSignUp, findUsableInvite, spendInvite } from './invite.service';
import { hashPassword } from './passwords';
import { type SignedIn, startSession } from './session.service';
import { emailKeyOf, lookupColumnsOf, USER_CONFLICTS } from './user-record';
import { User } from './user.entity';

const badInvite = (): AppError => invalid('inviteCode', msg('Invalid or expired invite code'));

export const register = operation(
  { access: 'anyone', writes: 'manual', input: RegisterInput, failure: FAILED.register, conflicts: USER_CONFLICTS },
  async (outer, input: RegisterInput): Promise<SignedIn> => {
    const { name = null, email, username, password, inviteCode, timeZone } = input;
    outer.keyedWrite?.heldBy(emailKeyOf(email), password);
    // Before the hash, and before anything can tell a stranger which emails have accounts.
    const offered = await outer.limiter.attempt([[LIMITS.badInvites, outer.clientAddress]], () =>
      findUsableInvite(outer, inviteCode),
    );
    if (!offered) throw badInvite();
    if (!(await allowsSignUp(outer, offered))) {
      throw invalid(
        'inviteCode',
        msg('This link is for people who have an account. Ask an administrator for an invite'),
      );
    }
    const passwordHash = await hashPassword(password);

    return inTransaction(outer, async (ctx) => {
      const invite = await spendInvite(ctx, inviteCode);
      if (!invite) throw badInvite();
      const home = await createCollection(ctx, username);
      const user = await ctx.db.save(
        ctx.db.create(User, {
          name,
          email,
          username,
          ...lookupColumnsOf({ name, email, username }),
          passwordHash,
          isAdmin: invite.makesAdmin,
          isDisabled: false,
          timeZone: timeZone ?? 'UTC',
          homeCollectionId: home.id,
          createdAt: ctx.now(),
        }),
      );
      await addMember(ctx, home.id, user.id, 'OWNER');
      if (invite.collectionId && invite.role) await addMember(ctx, invite.collectionId, user.id, invite.role);
      return startSession(ctx, user);
    });
  },
);
