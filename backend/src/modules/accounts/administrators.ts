import { Not } from 'typeorm';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { takeTurn } from '../../platform/database/transaction';
import { conflict } from '../../platform/errors';
import { User } from './user.entity';

/** Two who demote each other at once take turns. */
export async function isLastAdmin(ctx: Context, id: string): Promise<boolean> {
  await takeTurn(ctx, 'administrators');
  const active = { isAdmin: true, isDisabled: false };
  return (await ctx.db.existsBy(User, { ...active, id })) && !(await ctx.db.existsBy(User, { ...active, id: Not(id) }));
}

export async function requireAnotherAdmin(ctx: Context, leavingId: string): Promise<void> {
  if (await isLastAdmin(ctx, leavingId)) {
    throw conflict(msg('The last administrator cannot be removed. Promote someone else first'));
  }
}
