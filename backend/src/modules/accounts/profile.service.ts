import { IsNull, Not } from 'typeorm';
import { inTransaction } from '../../platform/database/transaction';
import { operation } from '../../platform/operation';
import { deleteCollections, leaveAllCollections } from '../collections/collection-store';
import { endLapsedGrants } from '../collections/lapsed-grants';
import { ChangePasswordInput, PasswordInput, UpdateProfileInput } from './account.inputs';
import { requireAnotherAdmin } from './administrators';
import { confirmIdentity, wrongPassword } from './confirm-identity';
import { PasswordReset } from './password-reset.entity';
import { hashPassword, requirePasswords } from './passwords';
import { Session } from './session.entity';
import { currentUser, emailKeyOf, lookupColumnsOf, noteAppLanguage, USER_CONFLICTS } from './user-record';
import { User } from './user.entity';

export const getProfile = operation({ access: 'account' }, async (ctx): Promise<User> =>
  noteAppLanguage(ctx, await currentUser(ctx)),
);

export const updateProfile = operation(
  { access: 'session', writes: 'manual', input: UpdateProfileInput, conflicts: USER_CONFLICTS },
  async (outer, { currentPassword, ...changes }: UpdateProfileInput): Promise<User> => {
    const user = await currentUser(outer);
    const changesEmail = changes.email !== undefined && emailKeyOf(changes.email) !== user.emailKey;
    if (changesEmail) await confirmIdentity(outer, 'currentPassword', currentPassword);

    return inTransaction(outer, async (ctx) => {
      // Read again under a lock, since the lookup columns follow from fields that another request may be changing.
      const stored = await ctx.db.findOneOrFail(User, { where: { id: user.id }, lock: { mode: 'for_no_key_update' } });
      await ctx.db.update(User, user.id, { ...changes, ...lookupColumnsOf(Object.assign(stored, changes)) });
      // A link sent to the old address must not open the account.
      if (changesEmail) await ctx.db.delete(PasswordReset, { userId: user.id });
      return currentUser(ctx);
    });
  },
);

export const changePassword = operation(
  { access: 'session', writes: 'manual', input: ChangePasswordInput },
  async (outer, { currentPassword, newPassword }: ChangePasswordInput): Promise<void> => {
    requirePasswords(outer);
    const oldHash = await confirmIdentity(outer, 'currentPassword', currentPassword);
    const passwordHash = await hashPassword(newPassword);
    await inTransaction(outer, async (ctx) => {
      const { userId, sessionId } = ctx.viewer;
      const { affected } = await ctx.db.update(
        User,
        { id: userId, passwordHash: oldHash ?? IsNull() },
        { passwordHash },
      );
      if (!affected) throw wrongPassword('currentPassword');
      await ctx.db.delete(Session, { userId, ...(sessionId && { id: Not(sessionId) }) });
      await ctx.db.delete(PasswordReset, { userId });
    });
  },
);

export const deleteAccount = operation(
  { access: 'session', writes: 'manual', input: PasswordInput },
  async (outer, input: PasswordInput): Promise<string> => {
    await confirmIdentity(outer, 'password', input.password);
    return inTransaction(outer, async (ctx) => {
      const { userId } = ctx.viewer;
      await requireAnotherAdmin(ctx, userId);
      const abandoned = await leaveAllCollections(ctx, userId);
      // While its grants still name it, so that they end as a disabled account's do.
      await ctx.db.update(User, userId, { isDisabled: true });
      await endLapsedGrants(ctx, userId);
      await ctx.db.delete(User, userId);
      await deleteCollections(ctx, abandoned);
      return userId;
    });
  },
);
