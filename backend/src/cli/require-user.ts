import type { User } from '../modules/accounts/user.entity';
import type { Context } from '../platform/context';
import { SetupError } from '../platform/errors';

export async function requireUser(ctx: Context, email: string): Promise<User> {
  const { findUserByEmail } = await import('../modules/accounts/user-record.js');
  const user = await findUserByEmail(ctx, email);
  if (!user) throw new SetupError(`No account has the email ${email}.`);
  return user;
}
