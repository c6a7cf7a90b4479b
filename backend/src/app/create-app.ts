import type { RequestListener } from 'node:http';
import compression from 'compression';
import cors from 'cors';
import express, { type Express, type Request, type RequestHandler, type Response, Router } from 'express';
import type { Services } from '../platform/context';
import { english } from '../platform/language';
import { answerFailures } from './failures';
import { graphqlRouter } from './graphql';
import { answerProbe } from './listener';
import { modules } from './modules';
import { contextOf, logRequests, trustOf } from './request-context';
import { restRouter } from './rest';
import { securityHeaders } from './security-headers';
import { sendText } from './send-text';
import { webAppRouter } from './web-app';

const readForm = express.urlencoded({ limit: '1mb' });

function expressApp(services: Services, graphql: Router): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', trustOf(services.config));
  // Files have their own, and hashing every answer would serve only those that are never stored.
  app.set('etag', false);
  app.use(compression());

  // Someone who opens the address in a browser gets GraphiQL.
  app.get('/graphql', (request, response, next) => {
    if (request.query.query === undefined && request.accepts('json', 'html') === 'html') response.redirect('/graphiql');
    else next();
  });
  app.use(graphql, restRouter(services));
  for (const page of modules.flatMap((module) => module.pages ?? [])) {
    const serve: RequestHandler = async (request, response) =>
      page.serve(await contextOf(services, request, response), request, response);
    if (page.takesForm) app.post(page.path, readForm, serve);
    else app.get(page.path, serve);
  }
  app.use(webAppRouter());
  app.use(answerFailures(services, ({ message, reason }) => (reason ? english(reason) : message)));
  return app;
}

export async function createApp(services: Services): Promise<RequestListener> {
  const graphql = await graphqlRouter(services);
  const router = Router();
  router.get('/readyz', async (_request, response) => {
    const ready = await services.db.query('SELECT 1').then(Boolean, () => false);
    answerProbe(response, ready ? 200 : 503, ready ? 'ok' : 'the database does not answer');
  });
  router.use(logRequests(services), securityHeaders(services.config));
  router.use(
    ['/graphql', '/api', '/media'],
    cors({ origin: services.config.corsOrigins, maxAge: 600, exposedHeaders: ['Retry-After', 'X-Request-Id'] }),
  );
  // An Express app swaps the prototypes of each request and response, which slows all that then touches them.
  router.post('/graphql', graphql);
  router.use(expressApp(services, graphql));
  return (request, response) =>
    router(request as Request, response as Response, () => sendText(response, 404, 'Not found'));
}
