import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { execute, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors';
import { awaitGrantTurn, endingFeeds, endingPublicViews, endingSitterLinks } from '../collections/lapsed-grants';
import { viewerOf } from './viewer';

/** Call it before making a grant. It gives the maker to record, who is nobody at start-up or on the command line. */
export async function confirmMaker(ctx: Context): Promise<string | null> {
  if (!ctx.viewer) return null;
  const { userId, isAdmin: wasAdmin, roles } = ctx.viewer;
  await awaitGrantTurn(ctx, userId);
  const now = await viewerOf(ctx, userId);
  if (now?.isAdmin === wasAdmin && [...roles].every(([id, role]) => now.roles.get(id) === role)) return userId;
  throw forbidden(msg('Your access has just changed. Try again'));
}

/** Ends what reads or changes a user's collections without their password. */
export async function endTokensAndFeeds(ctx: Context, userId: string): Promise<void> {
  await execute(ctx, sql`DELETE FROM api_token WHERE user_id = ${userId}`);
  await execute(ctx, sql`DELETE FROM webhook WHERE created_by_id = ${userId}`);
  await execute(ctx, sql`DELETE FROM channel WHERE user_id = ${userId}`);
  await execute(ctx, endingFeeds(sql`user_id = ${userId}`));
  await execute(ctx, endingSitterLinks(ctx, sql`created_by_id = ${userId}`));
  await execute(ctx, endingPublicViews(sql`publisher_id = ${userId}`));
}
