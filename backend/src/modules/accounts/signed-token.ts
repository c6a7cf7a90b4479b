import { errors, jwtVerify, SignJWT } from 'jose';
import { isUuid } from '../../platform/access';
import type { Context } from '../../platform/context';
import type { Session } from './session.entity';

const ALGORITHM = 'HS256';
const ISSUER = 'sprigbook';

/** A JWT that names a session. `audience` says what it is good for, so one kind cannot stand in for another. */
export function signSession(ctx: Context, session: Session, audience: string): Promise<string> {
  return new SignJWT({ sid: session.id })
    .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT' })
    .setIssuer(ISSUER)
    .setAudience(audience)
    .setSubject(session.userId)
    .setIssuedAt(session.createdAt)
    .setExpirationTime(session.expiresAt)
    .sign(ctx.signingKey);
}

/** The id of the session that a token names, if the token is ours, for this audience and in date. */
export async function sessionIdIn(ctx: Context, token: string, audience: string): Promise<string | undefined> {
  try {
    const { payload } = await jwtVerify(token, ctx.signingKey, {
      algorithms: [ALGORITHM],
      issuer: ISSUER,
      audience,
      requiredClaims: ['exp'],
      currentDate: ctx.now(),
    });
    return typeof payload.sid === 'string' && isUuid(payload.sid) ? payload.sid : undefined;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
