import path from 'node:path';
import { Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { msg } from '../contract/message';
import { notFound } from '../platform/errors';
import { PACKAGE_ROOT } from '../platform/package-info';

const BUILD = path.join(PACKAGE_ROOT, 'frontend/dist');
const HASHED_ASSETS = path.join(BUILD, 'assets');

/** The built React app. Any other address gets its page, and its router takes over. */
export function webAppRouter(): Router {
  const router = Router();
  router.use(
    expressStaticGzip(BUILD, {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: {
        redirect: false,
        setHeaders: (response, file) =>
          response.setHeader(
            'Cache-Control',
            file.startsWith(HASHED_ASSETS) ? 'public, max-age=31536000, immutable' : 'no-cache',
          ),
      },
    }),
  );
  router.use(['/assets', '/media'], () => {
    throw notFound(msg('File not found'));
  });
  router.get(/.*/, (_request, response) => {
    response.sendFile('index.html', { root: BUILD, headers: { 'Cache-Control': 'no-cache' } });
  });
  return router;
}
