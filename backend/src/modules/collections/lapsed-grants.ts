// A grant works for whoever holds it, on its maker's authority: an invite, a reset link, a link to join, a gift, a feed, a
// sitter's link, a published view, a webhook, a channel or a token for one collection.
import { type Role, rolesFrom } from '../../contract/roles';
import type { Context } from '../../platform/context';
import { execute, sql, type Sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';

/** These three are conditions on the row that is called `made`. */
const isAdmin = sql`EXISTS (SELECT FROM account WHERE id = made.created_by_id AND is_admin AND NOT is_disabled)`;

const isAtLeast = (role: Role, maker = sql`made.created_by_id`): Sql =>
  sql`EXISTS (SELECT FROM membership JOIN account ON account.id = membership.user_id
        WHERE account.id = ${maker} AND NOT is_disabled
          AND collection_id = made.collection_id AND role = ANY(${rolesFrom(role)}))`;

const mayInvite = sql`CASE WHEN made.collection_id IS NULL THEN ${isAdmin} ELSE ${isAtLeast('OWNER')} END`;

export const endingFeeds = (which: Sql): Sql =>
  sql`UPDATE reminders AS made SET feed_digest = NULL, feed_created_at = NULL WHERE feed_digest IS NOT NULL AND ${which}`;

export const endingSitterLinks = (ctx: Context, which: Sql): Sql =>
  sql`UPDATE sitter_link AS made SET revoked_at = ${ctx.now()} WHERE revoked_at IS NULL AND ${which}`;

export const endingPublicViews = (which: Sql): Sql =>
  sql`UPDATE plant_view AS made SET token = NULL, publisher_id = NULL WHERE token IS NOT NULL AND ${which}`;

/** Making a grant and losing a right take turns, so that none is made just after the rest were ended. */
export const awaitGrantTurn = (ctx: Context, userId: string): Promise<void> => takeTurn(ctx, `grants ${userId}`);

/**
 * Ends for good each grant that its maker could not make now. Call it once a user has lost a right. With no user it
 * looks at everyone's, since release 0.1 ended none. A grant that records no maker stays.
 */
export async function endLapsedGrants(ctx: Context, userId?: string): Promise<void> {
  if (userId) await awaitGrantTurn(ctx, userId);
  const isTheirs = userId ? sql`= ${userId}` : sql`IS NOT NULL`;
  const endings = [
    sql`UPDATE invite AS made SET revoked_at = ${ctx.now()} WHERE created_by_id ${isTheirs}
          AND revoked_at IS NULL AND uses < max_uses AND expires_at > ${ctx.now()} AND NOT ${mayInvite}`,
    sql`DELETE FROM password_reset AS made WHERE created_by_id ${isTheirs} AND NOT ${isAdmin}`,
    sql`DELETE FROM gift AS made WHERE created_by_id ${isTheirs} AND claimed_at IS NULL AND NOT ${isAtLeast('EDITOR')}`,
    endingFeeds(sql`user_id ${isTheirs} AND NOT ${isAtLeast('VIEWER', sql`made.user_id`)}`),
    endingSitterLinks(ctx, sql`created_by_id ${isTheirs} AND NOT ${isAtLeast('EDITOR')}`),
    endingPublicViews(sql`publisher_id ${isTheirs} AND NOT ${isAtLeast('EDITOR', sql`made.publisher_id`)}`),
    sql`DELETE FROM webhook AS made WHERE created_by_id ${isTheirs} AND NOT ${isAtLeast('OWNER')}`,
    sql`DELETE FROM channel WHERE user_id ${isTheirs} AND EXISTS (SELECT FROM account WHERE id = user_id AND is_disabled)`,
    sql`DELETE FROM api_token AS made WHERE user_id ${isTheirs} AND collection_id IS NOT NULL
          AND NOT ${isAtLeast('VIEWER', sql`made.user_id`)}`,
  ];
  for (const ending of endings) await execute(ctx, ending);
}
