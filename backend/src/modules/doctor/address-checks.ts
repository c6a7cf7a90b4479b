// The server calls its own public address, and so sees what a visitor's request looks like when it arrives.
import { createHmac } from 'node:crypto';
import { msg } from '../../contract/message';
import { believesStrangers, type Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import { rootMessageOf } from '../../platform/errors';
import { boundedFetch } from '../../platform/http/bounded-fetch';
import type { WebPage } from '../../platform/module';
import { type Finding, good, problem, warning } from './finding';

const MOST_BYTES = 100_000;

interface Echo {
  server: string;
  isForwarded: boolean;
  isBelieved: boolean;
}

/** The same on every instance of one server, and on no other. */
const markOf = ({ signingKey }: Context): string => createHmac('sha256', signingKey).update('echo').digest('base64url');

export const echoPage: WebPage = {
  path: '/healthz/echo',
  serve(ctx, request, response) {
    const echo: Echo = {
      server: markOf(ctx),
      isForwarded: request.get('X-Forwarded-For') !== undefined,
      isBelieved: request.ips.length > 0,
    };
    response.set('Cache-Control', 'no-store').json(echo);
  },
};

async function callItself(ctx: Context): Promise<Echo | Finding> {
  const { publicUrl: address } = ctx.config;
  try {
    const answer = await boundedFetch(address + echoPage.path, {}, MOST_BYTES);
    const echo = (await answer.json().catch(() => undefined)) as Echo | undefined;
    if (echo?.server === markOf(ctx)) return echo;
    return problem(
      msg(
        '{address} answers with status {status}, but not as this server. Check PUBLIC_URL, where the proxy leads, and that a sign-in proxy lets /healthz through.',
        { address, status: String(answer.status) },
      ),
    );
  } catch (error) {
    return warning(
      msg(
        'The server cannot reach itself at {address}: {cause}. Check that it is running, and PUBLIC_URL. If the address opens on a phone, only the way from here is closed.',
        { address, cause: rootMessageOf(error) },
      ),
    );
  }
}

function addressFinding({ publicUrl: address }: Config): Finding {
  if (/^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname)) {
    return warning(msg('{address} opens only on this computer. Set PUBLIC_URL before you print labels.', { address }));
  }
  return address.startsWith('https:')
    ? good(msg('{address} leads to this server.', { address }))
    : warning(
        msg(
          '{address} leads to this server, without HTTPS. Put a proxy with a certificate in front, or phones get no camera, position or push.',
          { address },
        ),
      );
}

function proxyFinding(config: Config, { isForwarded, isBelieved }: Echo): Finding {
  if (isForwarded && !isBelieved) {
    return problem(
      msg(
        "A proxy is in front, but is not believed, so all visitors share one limit on failed sign-ins. Set TRUST_PROXY to the proxy's address.",
      ),
    );
  }
  if (!isForwarded && (config.trustProxy || config.publicUrl.startsWith('https:'))) {
    return warning(
      msg(
        'Requests arrive without X-Forwarded-For. Have the proxy send it or, if there is no proxy, unset TRUST_PROXY.',
      ),
    );
  }
  if (believesStrangers(config)) {
    return warning(
      msg(
        "Whoever reaches the server directly can forge an address. Set TRUST_PROXY to the proxy's address, or listen on 127.0.0.1.",
      ),
    );
  }
  return good(isForwarded ? msg("The proxy passes on each visitor's address.") : msg('No proxy is in front.'));
}

export async function checkAddress(ctx: Context): Promise<[address: Finding, proxy: Finding]> {
  const echo = await callItself(ctx);
  if ('verdict' in echo) return [echo, warning(msg('They can be checked once the public address leads here.'))];
  return [addressFinding(ctx.config), proxyFinding(ctx.config, echo)];
}
