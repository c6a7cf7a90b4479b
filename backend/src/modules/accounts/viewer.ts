import type { Context, Role, Viewer } from '../../platform/context';
import { firstRow, prepared, sql, type Sql } from '../../platform/database/sql';
import type { ApiToken } from './api-token.entity';
import { API_TOKEN_PREFIX, useApiToken } from './api-token.service';
import { sessionIdIn } from './signed-token';
import { languageOfUser, type User } from './user.entity';

export const API_AUDIENCE = 'sprigbook-api';

function throughToken(viewer: Viewer, { name, readOnly, careOnly, collectionId }: ApiToken): Viewer {
  const through = { ...viewer, tokenName: name, readOnly: readOnly || careOnly, logsCare: careOnly };
  if (!collectionId) return through;
  const roles = new Map([...viewer.roles].filter(([id]) => id === collectionId));
  return { ...through, roles, isAdmin: false, homeCollectionId: collectionId };
}

/** Who a Bearer token stands for. Read on every request, so logout, disabling and demotion act at once. */
export async function findViewer(ctx: Context, token: string, audience = API_AUDIENCE): Promise<Viewer | null> {
  if (token.startsWith(API_TOKEN_PREFIX) && audience === API_AUDIENCE) {
    const apiToken = await useApiToken(ctx, token);
    const viewer = apiToken && (await viewerOf(ctx, apiToken.userId));
    return viewer && throughToken(viewer, apiToken);
  }

  const sessionId = await sessionIdIn(ctx, token, audience);
  if (!sessionId) return null;
  const userId = sql`(SELECT user_id FROM session WHERE id = ${sessionId} AND expires_at > ${ctx.now()})`;
  const viewer = await viewerOf(ctx, userId);
  return viewer && { ...viewer, sessionId };
}

type ViewerRow = Pick<Viewer, 'userId' | 'isAdmin' | 'timeZone' | 'homeCollectionId'> &
  Pick<User, 'language' | 'appLanguage'> & { roles: Record<string, Role> | null };

/** A user as a viewer without a session, as jobs and commands act for them. Null if they are gone or disabled. */
export async function viewerOf(ctx: Context, userId: string | Sql): Promise<Viewer | null> {
  const row = await firstRow<ViewerRow>(
    ctx,
    prepared(sql`SELECT id AS user_id, is_admin, time_zone, home_collection_id, language, app_language,
          (SELECT json_object_agg(collection_id, role) FROM membership WHERE user_id = account.id) AS roles
        FROM account WHERE id = ${userId} AND NOT is_disabled`),
  );
  if (!row) return null;
  const roles = new Map(Object.entries(row.roles ?? {}));
  return { ...row, language: languageOfUser(row), roles, sessionId: null, readOnly: false };
}
