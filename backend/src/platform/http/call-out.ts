// The one way to call an address that a gardener has given.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CallResult, PRIVATE_ADDRESS } from '../../contract/calling-out';
import type { Context } from '../context';
import { invalid } from '../errors';
import { VERSION } from '../package-info';
import { mayCall } from './private-hosts';

const TIMEOUT_MS = 10_000;
const LOOKUP_PATIENCE_MS = 2000;

export interface Call {
  url: string;
  headers?: Record<string, string | number>;
  body: string | Buffer;
}

/** Those of the host's addresses that may be called. Undefined if its name is not known, or not in good time. */
async function callableAddresses(
  { config }: Context,
  url: string,
  patienceMs: number,
): Promise<LookupAddress[] | undefined> {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  const found = await Promise.race([lookup(host, { all: true }), sleep(patienceMs, undefined, { ref: false })]).catch(
    () => undefined,
  );
  return found?.filter(({ address }) => mayCall(config.allowedPrivateHosts, host, address));
}

/** Says at once what `callOut` would say later. Call it outside a transaction. */
export async function refusePrivateAddress(ctx: Context, path: string, url: string): Promise<void> {
  if ((await callableAddresses(ctx, url, LOOKUP_PATIENCE_MS))?.length === 0) throw invalid(path, PRIVATE_ADDRESS);
}

/** Posts, and reads only the answer's status. It follows no redirect, and connects only to addresses that it has checked. */
export async function callOut(ctx: Context, { url, headers, body }: Call): Promise<CallResult> {
  const failed = (outcome: CallResult['outcome']): CallResult => ({ outcome, status: null });
  const addresses = await callableAddresses(ctx, url, TIMEOUT_MS);
  if (!addresses?.length) return failed(addresses ? 'PRIVATE_ADDRESS' : 'UNREACHABLE');
  const checked: LookupFunction = (_host, _options, give) => process.nextTick(give, null, addresses);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { origin, pathname, search, protocol, username, password } = new URL(url);
  const isSecure = protocol === 'https:';
  let failure: CallResult['outcome'] = 'UNREACHABLE';
  const options = {
    method: 'POST',
    // Node's own reading of these throws at a bare `%`.
    auth: username || password ? unescape(`${username}:${password}`) : undefined,
    headers: { 'Content-Type': 'application/json', 'User-Agent': `Sprigbook/${VERSION}`, ...headers },
    // A connection of its own, since a kept one was checked for another call.
    agent: false,
    lookup: checked,
    autoSelectFamily: true,
    signal,
  };
  return new Promise<CallResult>((resolve, reject) => {
    const request = (isSecure ? https : http).request(origin + pathname + search, options, (answer) => {
      const status = answer.statusCode ?? 0;
      resolve({ outcome: status >= 200 && status < 300 ? 'DELIVERED' : 'REFUSED', status });
      answer.destroy();
    });
    request.on('socket', (socket) => {
      if (!isSecure) return;
      socket.once('connect', () => (failure = 'INSECURE')).once('secureConnect', () => (failure = 'UNREACHABLE'));
    });
    request.on('error', reject).end(body);
  }).catch(() => failed(signal.aborted ? 'TIMED_OUT' : failure));
}
