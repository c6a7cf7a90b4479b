import { argon2id, hash, verify } from 'argon2';
import pLimit from 'p-limit';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { forbidden } from '../../platform/errors';
import type { User } from './user.entity';

const PARAMETERS = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;

/** One at a time, so that a burst of sign-ins leaves threads and a core for everything else. */
const inTurn = pLimit(1);

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password, PARAMETERS));
}

/** Costs one hash even with no account to check against, so the time taken tells nothing. */
export async function passwordMatches(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash !== undefined) return inTurn(() => verify(passwordHash, password));
  await hashPassword(password);
  return false;
}

export function requirePasswords({ config }: Context): void {
  if (!config.allowsPasswords) throw forbidden(msg('Passwords are turned off on this server. Use single sign-on'));
}

export const usablePasswordHash = ({ config }: Context, { passwordHash }: User): string | undefined =>
  (config.allowsPasswords && passwordHash) || undefined;
