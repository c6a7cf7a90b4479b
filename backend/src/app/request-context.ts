import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse } from 'node:querystring';
import proxyAddress from 'proxy-addr';
import { LANGUAGE_HEADER, languageOf } from '../contract/languages';
import { findViewer } from '../modules/accounts/viewer';
import { Budget } from '../platform/budget';
import type { Config } from '../platform/config';
import { type Context, type Services, systemContext } from '../platform/context';
import { propertyOf } from '../platform/errors';
import { noteRequest } from '../platform/give-way';
import { KeyedWrite } from '../platform/idempotency/keyed-write';

/** What a router and a body parser make of a request, without the rest of Express. */
export interface RoutedRequest extends IncomingMessage {
  originalUrl: string;
  route?: unknown;
  body?: unknown;
}

const REQUEST_ID = 'X-Request-Id';

export const requestIdOf = (response: ServerResponse): string => String(response.getHeader(REQUEST_ID));

/** Gives each request an id and logs it by its route's pattern, since a real path may hold a secret. */
export function logRequests({ log }: Services) {
  return (request: RoutedRequest, response: ServerResponse, next: () => void): void => {
    const requestId = randomUUID();
    const started = performance.now();
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', noteRequest());
    response.on('finish', () => {
      const route = propertyOf(request.route, 'path');
      const ms = Math.round(performance.now() - started);
      const line = { requestId, method: request.method, route, status: response.statusCode, ms };
      log[route === undefined ? 'debug' : 'info'](line, 'request');
    });
    next();
  };
}

type Trust = (address: string, hop: number) => boolean;
const trusts = new WeakMap<Config, Trust>();

/** Whether an address that a request came through is a proxy whose forwarded headers count. */
export function trustOf(config: Config): Trust {
  const { trustProxy } = config;
  const trust: Trust =
    trusts.get(config) ??
    (Array.isArray(trustProxy) ? proxyAddress.compile(trustProxy) : (_, hop): boolean => hop < Number(trustProxy));
  trusts.set(config, trust);
  return trust;
}

function headerOf({ headers }: IncomingMessage, name: string): string | undefined {
  return headers[name.toLowerCase()]?.toString();
}

/** With its question mark, or empty. */
export const searchOf = ({ originalUrl }: RoutedRequest): string => /\?[^#]*/.exec(originalUrl)?.[0] ?? '';

export async function contextOf(
  services: Services,
  request: RoutedRequest,
  response: ServerResponse,
): Promise<Context> {
  const requestId = requestIdOf(response);
  const requestedCollectionId = requestedCollection(request);
  const key = headerOf(request, 'Idempotency-Key');
  const { method, originalUrl, body } = request;
  const ctx: Context = {
    ...systemContext(services),
    requestId,
    log: services.log.child({ requestId }),
    // A socket that has closed has no address.
    clientAddress: proxyAddress(request, trustOf(services.config)) || 'unknown',
    userAgent: headerOf(request, 'User-Agent')?.slice(0, 300) ?? null,
    appLanguage: languageOf(headerOf(request, LANGUAGE_HEADER)) ?? null,
    requestedCollectionId,
    keyedWrite: key ? new KeyedWrite(key, [method, originalUrl, requestedCollectionId, body]) : null,
    budget: new Budget(),
  };
  // A stale token is the same as none: whatever needs an account then says so, and public calls go on.
  const token = /^Bearer +(\S+)$/i.exec(headerOf(request, 'Authorization') ?? '')?.[1];
  if (token) ctx.viewer = await findViewer(ctx, token);
  return ctx;
}

function requestedCollection(request: RoutedRequest): string | null {
  const named = parse(searchOf(request).slice(1)).collectionId ?? headerOf(request, 'Sprigbook-Collection');
  if (named === undefined || named === '') return null;
  return typeof named === 'string' ? named : 'malformed';
}
