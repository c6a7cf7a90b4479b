import { msg } from '../../contract/message';
import { isUuid, requireRole } from '../../platform/access';
import type { Context } from '../../platform/context';
import { DAY_MS, later, MINUTE_MS } from '../../platform/durations';
import { notFound } from '../../platform/errors';
import { tokenMaker } from '../../platform/idempotency/shown-once';
import { operation } from '../../platform/operation';
import { digestOf } from '../../platform/secrets';
import { CreateApiTokenInput } from './account.inputs';
import { ApiToken } from './api-token.entity';

/** Tells an API token from a session's, for us and for secret scanners. */
export const API_TOKEN_PREFIX = 'sprig_';

const newToken = tokenMaker(ApiToken, 'tokenDigest', API_TOKEN_PREFIX);

export interface IssuedApiToken {
  token: string;
  apiToken: ApiToken;
}

/** The record of a token that a request carries, with its use noted. */
export async function useApiToken(ctx: Context, token: string): Promise<ApiToken | null> {
  const found = await ctx.db.findOneBy(ApiToken, { tokenDigest: digestOf(token) });
  if (found?.expiresAt && found.expiresAt <= ctx.now()) return null;
  // Not on every request, so that reading stays free of writes.
  if (found && ctx.now().getTime() - (found.lastUsedAt?.getTime() ?? 0) >= MINUTE_MS) {
    await ctx.db.update(ApiToken, found.id, { lastUsedAt: ctx.now() });
  }
  return found;
}

export const listApiTokens = operation({ access: 'session' }, (ctx): Promise<ApiToken[]> =>
  ctx.db.find(ApiToken, { where: { userId: ctx.viewer.userId }, order: { createdAt: 'DESC' } }),
);

export const createApiToken = operation(
  { access: 'session', writes: true, input: CreateApiTokenInput },
  async (ctx, { name, readOnly, careOnly, expiresInDays, ...input }: CreateApiTokenInput): Promise<IssuedApiToken> => {
    const collectionId = input.collectionId?.toLowerCase() ?? null;
    if (collectionId) requireRole(ctx, collectionId, 'VIEWER');
    const { token, digest } = newToken(ctx);
    const apiToken = ctx.db.create(ApiToken, {
      userId: ctx.viewer.userId,
      name,
      readOnly: readOnly ?? false,
      careOnly: !readOnly && (careOnly ?? false),
      collectionId,
      expiresAt: expiresInDays ? later(ctx.now(), expiresInDays * DAY_MS) : null,
      tokenDigest: digest,
      createdAt: ctx.now(),
      lastUsedAt: null,
    });
    return { token, apiToken: await ctx.db.save(apiToken) };
  },
);

export const revokeApiToken = operation(
  { access: 'session', writes: true },
  async (ctx, id: string): Promise<string> => {
    const revoked = isUuid(id) && (await ctx.db.delete(ApiToken, { id, userId: ctx.viewer.userId })).affected;
    if (!revoked) throw notFound(msg('API token not found'));
    return id;
  },
);
