import { Not } from 'typeorm';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { takeTurn } from '../../platform/database/transaction';
import { conflict } from '../../platform/errors';
import { User } from './user.entity';

/** Refuses to let the last administrator go. Two who demote each other at once take turns. */
export async function requireAnotherAdmin(ctx: Context, leavingId: string): Promise<void> {
  await takeTurn(ctx, 'administrators');
  const active = { isAdmin: true, isDisabled: false };
  if (!(await ctx.db.existsBy(User, { ...active, id: leavingId }))) return;
  if (await ctx.db.existsBy(User, { ...active, id: Not(leavingId) })) return;
  throw conflict(msg('The last administrator cannot be removed. Promote someone else first'));
}
