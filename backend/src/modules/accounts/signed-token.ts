import { errors, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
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

interface Verified {
  sessionId: string;
  expiresAtMs: number;
}

/** A signature costs more to check than the rest of a short request, and a token that was good once stays so. */
const verifiedBy = new WeakMap<Uint8Array, LRUCache<string, Verified>>();

/** The id of the session that a token names, if the token is ours, for this audience and in date. */
export async function sessionIdIn(ctx: Context, token: string, audience: string): Promise<string | undefined> {
  const known = verifiedBy.get(ctx.signingKey) ?? new LRUCache<string, Verified>({ max: 5000 });
  verifiedBy.set(ctx.signingKey, known);
  const key = `${audience} ${token}`;
  const verified = known.get(key) ?? (await verify(ctx, token, audience));
  if (!verified || verified.expiresAtMs <= ctx.now().getTime()) return undefined;
  known.set(key, verified);
  return verified.sessionId;
}

async function verify(ctx: Context, token: string, audience: string): Promise<Verified | undefined> {
  try {
    const { payload } = await jwtVerify(token, ctx.signingKey, {
      algorithms: [ALGORITHM],
      issuer: ISSUER,
      audience,
      requiredClaims: ['exp'],
      currentDate: ctx.now(),
    });
    const { sid, exp = 0 } = payload;
    return typeof sid === 'string' && isUuid(sid) ? { sessionId: sid, expiresAtMs: exp * 1000 } : undefined;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
