import { randomUUID } from 'node:crypto';
import type { Context } from '../context';
import { onlyRow, sql, type Sql } from './sql';

/** How a change came: from a session, an API token, the command line in someone's name, a sitter's link, or with nobody signed in. */
export type Way = 'APP' | 'TOKEN' | 'COMMAND' | 'SITTER' | 'SERVER';

function wayOf({ viewer, sitterName }: Context): Way {
  if (!viewer) return sitterName === undefined ? 'SERVER' : 'SITTER';
  if (viewer.sessionId) return 'APP';
  return viewer.tokenName === undefined ? 'COMMAND' : 'TOKEN';
}

/** Tells the triggers that record changes who is doing what in this transaction. The keys are `change_action`'s columns. */
export function announcement(ctx: Context): Sql {
  const { viewer, sitterName, action: name } = ctx;
  const actor = { way: wayOf(ctx), actor_id: viewer?.userId, actor_name: sitterName, token_name: viewer?.tokenName };
  const action = JSON.stringify({ id: randomUUID(), at: ctx.now(), name, ...actor });
  return sql`set_config('sprigbook.action', ${action}, true)`;
}

/** The id under which the open transaction's changes are recorded. */
export async function actionId(ctx: Context): Promise<string> {
  return (await onlyRow<{ id: string }>(ctx, sql`SELECT current_setting('sprigbook.action')::jsonb->>'id' AS id`)).id;
}
