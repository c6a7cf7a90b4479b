import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import { LANGUAGE_HEADER, languageOf } from '../contract/languages';
import { findViewer } from '../modules/accounts/viewer';
import { Budget } from '../platform/budget';
import { type Context, type Services, systemContext } from '../platform/context';
import { noteRequest } from '../platform/give-way';
import { KeyedWrite } from '../platform/idempotency/keyed-write';

const REQUEST_ID = 'X-Request-Id';

export function requestIdOf(request: Request): string {
  return String(request.res?.getHeader(REQUEST_ID));
}

/** Gives each request an id and logs it by its route's pattern, since a real path may hold a secret. */
export function logRequests({ log }: Services): RequestHandler {
  return (request, response, next) => {
    const requestId = randomUUID();
    const started = performance.now();
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', noteRequest());
    response.on('finish', () => {
      const route = (request.route as { path?: unknown } | undefined)?.path;
      const ms = Math.round(performance.now() - started);
      const line = { requestId, method: request.method, route, status: response.statusCode, ms };
      log[typeof route === 'string' ? 'info' : 'debug'](line, 'request');
    });
    next();
  };
}

export async function contextOf(services: Services, request: Request): Promise<Context> {
  const requestId = requestIdOf(request);
  const ctx: Context = {
    ...systemContext(services),
    requestId,
    log: services.log.child({ requestId }),
    clientAddress: request.ip ?? 'unknown',
    userAgent: request.get('User-Agent')?.slice(0, 300) ?? null,
    appLanguage: languageOf(request.get(LANGUAGE_HEADER)) ?? null,
    requestedCollectionId: requestedCollection(request),
    keyedWrite: keyedWriteOf(request),
    budget: new Budget(),
  };
  // A stale token is the same as none: whatever needs an account then says so, and public calls go on.
  const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  return token ? { ...ctx, viewer: await findViewer(ctx, token) } : ctx;
}

function requestedCollection(request: Request): string | null {
  const named = request.query.collectionId ?? request.get('Sprigbook-Collection');
  if (named === undefined || named === '') return null;
  return typeof named === 'string' ? named : 'malformed';
}

function keyedWriteOf(request: Request): KeyedWrite | null {
  const key = request.get('Idempotency-Key');
  const { method, originalUrl } = request;
  return key ? new KeyedWrite(key, [method, originalUrl, requestedCollection(request), request.body]) : null;
}
