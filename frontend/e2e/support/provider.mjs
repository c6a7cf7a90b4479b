// A real OpenID Connect provider on loopback, for the server's tests and the browser's. Anyone may sign in as anyone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'sprigbook', client_secret: 'a secret: with + odd % signs' };
const FORM = '<!doctype html><form method="post"><label>Who <input name="login"></label><button>Go on</button></form>';

/**
 * It gives a person's email and groups only at UserInfo.
 * @param {string} publicUrl Sprigbook's.
 * @returns {Promise<{ settings: Record<string, string>, people: Record<string, object>, stop: () => void }>}
 */
export async function startProvider(publicUrl) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${Object(server.address()).port}`;
  /** @type {Record<string, object>} */
  const people = {};
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${publicUrl}/sign-on`] }],
    claims: { email: ['email', 'email_verified'], profile: ['name', 'preferred_username'], groups: ['groups'] },
    features: { devInteractions: { enabled: false } },
    cookies: { keys: ['for tests'] },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_ctx, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return answer(request, response);
    if (request.method === 'GET') return void response.setHeader('Content-Type', 'text/html').end(FORM);
    const accountId = String(new URLSearchParams(await text(request)).get('login'));
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email profile groups');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return {
    people,
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: 'Home',
    },
    stop: () => void server.close().closeAllConnections(),
  };
}
