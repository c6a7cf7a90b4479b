// Carries what the provider said of a newcomer through the form in which they choose a username.
import { errors, jwtVerify, SignJWT } from 'jose';
import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { later, MINUTE_MS } from '../../platform/durations';
import { invalid } from '../../platform/errors';
import type { Identity } from './provider';

const AUDIENCE = 'sprigbook-sign-up';
const ALGORITHM = 'HS256';
const GOOD_FOR_MS = 30 * MINUTE_MS;

export const ticketFor = (ctx: Context, identity: Identity): Promise<string> =>
  new SignJWT({ identity })
    .setProtectedHeader({ alg: ALGORITHM })
    .setAudience(AUDIENCE)
    .setExpirationTime(later(ctx.now(), GOOD_FOR_MS))
    .sign(ctx.signingKey);

export async function identityIn(ctx: Context, ticket: string): Promise<Identity> {
  try {
    const options = { algorithms: [ALGORITHM], audience: AUDIENCE, currentDate: ctx.now() };
    return (await jwtVerify<{ identity: Identity }>(ticket, ctx.signingKey, options)).payload.identity;
  } catch (error) {
    throw error instanceof errors.JOSEError
      ? invalid('ticket', msg('That took too long. Start signing in again'))
      : error;
  }
}
