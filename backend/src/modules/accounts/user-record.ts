import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import type { AccountContext, Context } from '../../platform/context';
import type { Conflicts } from '../../platform/database/failures';
import { loaderById } from '../../platform/loaders';
import { User } from './user.entity';

export const USER_CONFLICTS: Conflicts = {
  account_email_key_key: { path: 'email', message: msg('An account with this email already exists') },
  account_username_key: { path: 'username', message: msg('This username is already taken') },
};

export const loadUser = loaderById(User);

export const emailKeyOf = (email: string): string => email.trim().toLowerCase();

/** The columns that follow from a user's names. Store them whenever those change. */
export function lookupColumnsOf(
  user: Pick<User, 'name' | 'username' | 'email'>,
): Pick<User, 'emailKey' | 'searchText'> {
  return {
    emailKey: emailKeyOf(user.email),
    searchText: foldText(`${user.name ?? ''} ${user.username} ${user.email}`),
  };
}

export function findUserByEmail(ctx: Context, email: string): Promise<User | null> {
  return ctx.db.findOneBy(User, { emailKey: emailKeyOf(email) });
}

export function currentUser(ctx: AccountContext): Promise<User> {
  return ctx.db.findOneByOrFail(User, { id: ctx.viewer.userId });
}

/** Lets their mail follow the language that they have the app in. */
export async function noteAppLanguage(ctx: Context, user: User): Promise<User> {
  const { appLanguage } = ctx;
  if (appLanguage && appLanguage !== user.appLanguage) await ctx.db.update(User, user.id, { appLanguage });
  return user;
}
