// A grant works for whoever holds it, on its maker's authority: an invite, a reset link, a link to join, a gift or a feed.
import { type Context, type Role, ROLES } from '../../platform/context';
import { execute, sql, type Sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { forbidden } from '../../platform/errors';
import { viewerOf } from './viewer';

/** These three are conditions on the row that is called `made`. */
const isAdmin = sql`EXISTS (SELECT FROM account WHERE id = made.created_by_id AND is_admin AND NOT is_disabled)`;

const isAtLeast = (role: Role, maker = sql`made.created_by_id`): Sql =>
  sql`EXISTS (SELECT FROM membership JOIN account ON account.id = membership.user_id
        WHERE account.id = ${maker} AND NOT is_disabled
          AND collection_id = made.collection_id AND role = ANY(${ROLES.slice(ROLES.indexOf(role))}))`;

const mayInvite = sql`CASE WHEN made.collection_id IS NULL THEN ${isAdmin} ELSE ${isAtLeast('OWNER')} END`;

const endingFeeds = (which: Sql): Sql =>
  sql`UPDATE reminders AS made SET feed_digest = NULL, feed_created_at = NULL WHERE feed_digest IS NOT NULL AND ${which}`;

/** Making a grant and losing a right take turns, so that none is made just after the rest were ended. */
const awaitTurn = (ctx: Context, userId: string): Promise<void> => takeTurn(ctx, `grants ${userId}`);

/** Call it before making a grant. It gives the maker to record, who is nobody at start-up or on the command line. */
export async function confirmMaker(ctx: Context): Promise<string | null> {
  if (!ctx.viewer) return null;
  const { userId, isAdmin: wasAdmin, roles } = ctx.viewer;
  await awaitTurn(ctx, userId);
  const now = await viewerOf(ctx, userId);
  if (now?.isAdmin === wasAdmin && [...roles].every(([id, role]) => now.roles.get(id) === role)) return userId;
  throw forbidden('Your access has just changed. Try again');
}

/**
 * Ends for good each grant that its maker could not make now. Call it once a user has lost a right. With no user it
 * looks at everyone's, since release 0.1 ended none. A grant that records no maker stays.
 */
export async function endLapsedGrants(ctx: Context, userId?: string): Promise<void> {
  if (userId) await awaitTurn(ctx, userId);
  const isTheirs = userId ? sql`= ${userId}` : sql`IS NOT NULL`;
  const endings = [
    sql`UPDATE invite AS made SET revoked_at = ${ctx.now()} WHERE created_by_id ${isTheirs}
          AND revoked_at IS NULL AND uses < max_uses AND expires_at > ${ctx.now()} AND NOT ${mayInvite}`,
    sql`DELETE FROM password_reset AS made WHERE created_by_id ${isTheirs} AND NOT ${isAdmin}`,
    sql`DELETE FROM gift AS made WHERE created_by_id ${isTheirs} AND claimed_at IS NULL AND NOT ${isAtLeast('EDITOR')}`,
    endingFeeds(sql`user_id ${isTheirs} AND NOT ${isAtLeast('VIEWER', sql`made.user_id`)}`),
  ];
  for (const ending of endings) await execute(ctx, ending);
}

/** Ends what reads or changes a user's collections without their password. */
export async function endTokensAndFeeds(ctx: Context, userId: string): Promise<void> {
  await execute(ctx, sql`DELETE FROM api_token WHERE user_id = ${userId}`);
  await execute(ctx, endingFeeds(sql`user_id = ${userId}`));
}
