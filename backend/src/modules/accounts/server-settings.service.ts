import type { Context } from '../../platform/context';
import { readServerValue, writeServerValue } from '../../platform/database/server-value';
import { operation } from '../../platform/operation';

const OWNERS_MAY_INVITE = 'owners-may-invite';

/** Whether a link to join a collection can also make an account. It cannot until an administrator says so. */
export async function ownersMayInvite(ctx: Context): Promise<boolean> {
  return (await readServerValue(ctx.db, OWNERS_MAY_INVITE)) === 'true';
}

export const allowOwnerInvites = operation({ access: 'admin', writes: true }, (ctx, allowed: boolean): Promise<void> =>
  writeServerValue(ctx.db, OWNERS_MAY_INVITE, String(allowed)),
);
