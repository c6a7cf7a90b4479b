import { findUserByEmail } from '../modules/accounts/user-record';
import type { User } from '../modules/accounts/user.entity';
import type { Context } from '../platform/context';
import { SetupError } from '../platform/errors';

export async function requireUser(ctx: Context, email: string): Promise<User> {
  const user = await findUserByEmail(ctx, email);
  if (!user) throw new SetupError(`No account has the email ${email}.`);
  return user;
}
