// The talk with an OpenID Connect provider: the code flow, with PKCE.
import { createHmac } from 'node:crypto';
import * as oidc from 'openid-client';
import { msg } from '../../contract/message';
import { isStorable } from '../../contract/text';
import type { SignOnSettings } from '../../platform/config';
import type { Context } from '../../platform/context';
import { HOUR_MS } from '../../platform/durations';
import { AppError, conflict, propertyOf, rootMessageOf } from '../../platform/errors';
import { boundedFetch } from '../../platform/http/bounded-fetch';
import { randomToken } from '../../platform/secrets';
import type { SignOnReturnInput } from './sign-on.inputs';
import type { SignOnAttempt } from './sign-on.types';

const MOST_BYTES = 1_000_000;
const MOST_SUBJECT = 255;

export interface Identity {
  issuer: string;
  subject: string;
  email: string | undefined;
  name: string | undefined;
  username: string | undefined;
  maySignUp: boolean;
  isInAdminGroup: boolean;
}

export function requireSignOn({ config }: Context): SignOnSettings {
  if (!config.signOn) throw conflict(msg('Single sign-on is not set up on this server'));
  return config.signOn;
}

export const returnAddress = ({ config }: Context): string => `${config.publicUrl}/sign-on`;

export async function discover({ issuer, clientId, clientSecret }: SignOnSettings): Promise<oidc.Configuration> {
  // The standard's default, which every provider must take. A client with no secret has PKCE alone.
  const authentication = clientSecret ? oidc.ClientSecretBasic(clientSecret) : oidc.None();
  return oidc.discovery(new URL(issuer), clientId, undefined, authentication, {
    [oidc.customFetch]: (url, init) => boundedFetch(url, init, MOST_BYTES),
    execute: issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [],
  });
}

/** The provider's own word for a refusal, or else what went wrong on the way. Neither holds a secret. */
export const troubleIn = (error: unknown): string => propertyOf(error, 'error') ?? rootMessageOf(error);

const discovered = new WeakMap<SignOnSettings, { provider: oidc.Configuration; until: number }>();

async function withProvider<T>(
  ctx: Context,
  work: (provider: oidc.Configuration, settings: SignOnSettings) => Promise<T>,
): Promise<T> {
  const settings = requireSignOn(ctx);
  try {
    let known = discovered.get(settings);
    if (!known || known.until < Date.now()) known = { provider: await discover(settings), until: Date.now() + HOUR_MS };
    discovered.set(settings, known);
    return await work(known.provider, settings);
  } catch (error) {
    const values = { name: settings.name, trouble: troubleIn(error) };
    ctx.log.warn(values, 'single sign-on failed');
    throw new AppError('BAD_USER_INPUT', msg('Signing in with {name} failed: {trouble}', values));
  }
}

/**
 * An attempt's state, nonce and verifier all follow from a secret that only its browser has, so the server stores
 * nothing. They follow from its purpose too, so an attempt to sign in cannot be finished as a link to some account.
 */
function checksOf(ctx: Context, purpose: string, secret: string): Record<'state' | 'nonce' | 'verifier', string> {
  const derived = (name: string): string =>
    createHmac('sha256', ctx.signingKey)
      .update(JSON.stringify(['sign-on', name, purpose, secret]))
      .digest('base64url');
  return { state: derived('state'), nonce: derived('nonce'), verifier: derived('verifier') };
}

export const beginAttempt = (ctx: Context, purpose: string): Promise<SignOnAttempt> =>
  withProvider(ctx, async (provider, { scopes }) => {
    const secret = randomToken();
    const { state, nonce, verifier } = checksOf(ctx, purpose, secret);
    const url = oidc.buildAuthorizationUrl(provider, {
      redirect_uri: returnAddress(ctx),
      scope: scopes,
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, secret };
  });

export const finishAttempt = (ctx: Context, purpose: string, { secret, query }: SignOnReturnInput): Promise<Identity> =>
  withProvider(ctx, async (provider, { groupsClaim, signUp, adminGroup }) => {
    const { state, nonce, verifier } = checksOf(ctx, purpose, secret);
    const tokens = await oidc.authorizationCodeGrant(
      provider,
      Object.assign(new URL(returnAddress(ctx)), { search: query }),
      {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      },
    );
    const token = tokens.claims();
    if (!token || token.sub.length > MOST_SUBJECT || !isStorable(token.sub))
      throw new Error('It gave no usable subject');
    // Some providers give the email and the groups only there.
    const more =
      provider.serverMetadata().userinfo_endpoint &&
      (await oidc.fetchUserInfo(provider, tokens.access_token, token.sub));
    const claims: Record<string, unknown> = { ...token, ...(more || {}) };
    const groups = [claims[groupsClaim]].flat();
    return {
      issuer: token.iss,
      subject: token.sub,
      email: propertyOf(claims, 'email'),
      name: propertyOf(claims, 'name'),
      username: propertyOf(claims, 'preferred_username'),
      maySignUp: signUp === 'anyone' || (signUp !== 'invite' && groups.includes(signUp.group)),
      isInAdminGroup: adminGroup !== undefined && groups.includes(adminGroup),
    };
  });
