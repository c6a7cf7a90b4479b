import express, { type Request, type RequestHandler, Router } from 'express';
import { msg } from '../contract/message';
import type { Services } from '../platform/context';
import { type AppError, notFound } from '../platform/errors';
import type { Call, QueryKind, Route } from '../platform/http/route';
import { answerOnce } from '../platform/idempotency/answer-once';
import { wordsOf } from './failure-words';
import { answerFailures } from './failures';
import { routes } from './modules';
import { describeApi } from './openapi';
import { contextOf } from './request-context';

export const readJson = express.json({ limit: '1mb' });

/** Whatever the content type says: `curl -d` sends JSON as a form, and there is no cookie for a form to ride on. */
const readAnyAsJson = express.json({ limit: '1mb', type: () => true });

export function restRouter(services: Services): Router {
  const router = Router();
  const description = describeApi(routes);
  router.get('/api/openapi.json', (_request, response) => void response.json(description));
  for (const route of routes) {
    router[route.method](`/api${route.path}`, route.body ? [readAnyAsJson] : [], handlerOf(services, route));
  }
  router.use('/api', () => {
    throw notFound(msg('Route not found'));
  });
  router.use('/api', answerFailures(services, envelopeOf));
  return router;
}

function handlerOf(services: Services, route: Route): RequestHandler {
  return async (request, response) => {
    const call: Call = {
      param: (name) => String(request.params[name]),
      query: readQuery(request, route.query ?? {}),
      body: request.body as object,
      request,
      response,
    };
    response.setHeader('Cache-Control', 'no-store');
    const ctx = {
      ...(await contextOf(services, request, response)),
      action: `${route.method.toUpperCase()} /api${route.path}`,
    };
    if (!('answer' in route)) return route.handle(ctx, call);
    const { data, status } = await answerOnce(ctx, async () => ({
      data: await route.handle(ctx, call),
      status: route.status ?? response.statusCode,
    }));
    response.status(status).json({ success: true, data });
  };
}

function envelopeOf(failure: AppError, requestId: string): object {
  const { code, message } = failure;
  const { fields, reason, ids } = wordsOf(failure);
  const details = code === 'INTERNAL_SERVER_ERROR' ? { requestId, reason } : (fields ?? null);
  return { success: false, error: message, details, code, ...ids };
}

function readQuery(request: Request, kinds: Readonly<Record<string, QueryKind>>): Record<string, unknown> {
  const given = request.query;
  const query: Record<string, unknown> = {};
  for (const [name, kind] of Object.entries(kinds)) {
    const value = given[name] ?? given[`${name}[]`];
    if (value !== undefined && value !== '') query[name] = convert(value, kind);
  }
  return query;
}

function convert(value: unknown, kind: QueryKind): unknown {
  if (kind === 'list') return [value].flat().flatMap((each) => String(each).split(','));
  if (kind === 'integer' && typeof value === 'string' && /^-?\d+$/.test(value)) return Number(value);
  if (kind === 'boolean' && (value === 'true' || value === '1')) return true;
  if (kind === 'boolean' && (value === 'false' || value === '0')) return false;
  return value;
}
