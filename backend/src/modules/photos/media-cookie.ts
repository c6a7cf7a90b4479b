import { parse } from 'cookie';
import type { Request, Response } from 'express';
import type { Context } from '../../platform/context';
import { operation } from '../../platform/operation';
import { Session } from '../accounts/session.entity';
import { signSession } from '../accounts/signed-token';
import { findViewer } from '../accounts/viewer';

const COOKIE = 'sprigbook-media';

/** The API refuses a token for this audience, so the cookie opens photos and nothing else. */
const MEDIA_AUDIENCE = 'sprigbook-media';

/** An `<img>` cannot send the Bearer token. The cookie names the same session, and so ends with it. */
export const grantMediaCookie = operation({ access: 'session' }, async (ctx, response: Response): Promise<void> => {
  const session = await ctx.db.findOneByOrFail(Session, { id: String(ctx.viewer.sessionId) });
  response.cookie(COOKIE, await signSession(ctx, session, MEDIA_AUDIENCE), {
    path: '/media',
    httpOnly: true,
    sameSite: 'strict',
    secure: ctx.config.publicUrl.startsWith('https:'),
    maxAge: session.expiresAt.getTime() - ctx.now().getTime(),
  });
});

export async function withMediaViewer(ctx: Context, request: Request): Promise<Context> {
  const token = ctx.viewer ? undefined : parse(request.get('Cookie') ?? '')[COOKIE];
  return token ? { ...ctx, viewer: await findViewer(ctx, token, MEDIA_AUDIENCE) } : ctx;
}
