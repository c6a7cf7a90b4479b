import compression from 'compression';
import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Services } from '../platform/context';
import { english } from '../platform/language';
import { answerFailures } from './failures';
import { graphqlRouter } from './graphql';
import { modules } from './modules';
import { contextOf, logRequests } from './request-context';
import { restRouter } from './rest';
import { securityHeaders } from './security-headers';
import { webAppRouter } from './web-app';

const readForm = express.urlencoded({ limit: '1mb' });

export async function createApp(services: Services): Promise<Express> {
  const app = express();
  app.set('trust proxy', services.config.trustProxy);
  // Files have their own, and hashing every answer would serve only those that are never stored.
  app.set('etag', false);

  app.get('/readyz', async (_request, response) => {
    const ready = await services.db.query('SELECT 1').then(Boolean, () => false);
    response.status(ready ? 200 : 503).json({ status: ready ? 'ok' : 'the database does not answer' });
  });

  app.use(logRequests(services), securityHeaders(services.config), compression());
  app.use(
    ['/graphql', '/api', '/media'],
    cors({ origin: services.config.corsOrigins, maxAge: 600, exposedHeaders: ['Retry-After', 'X-Request-Id'] }),
  );
  app.use(await graphqlRouter(services));
  app.use(restRouter(services));
  for (const page of modules.flatMap((module) => module.pages ?? [])) {
    const serve: RequestHandler = async (request, response) =>
      page.serve(await contextOf(services, request), request, response);
    if (page.takesForm) app.post(page.path, readForm, serve);
    else app.get(page.path, serve);
  }
  app.use(webAppRouter());
  app.use(answerFailures(services, ({ message, reason }) => (reason ? english(reason) : message)));
  return app;
}
