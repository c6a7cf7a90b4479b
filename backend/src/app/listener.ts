import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { Address } from '../platform/config';
import { HOUR_MS } from '../platform/durations';
import { messageOf, propertyOf, SetupError } from '../platform/errors';

export interface Listener {
  /** Hands over the requests that have waited, and all later ones. */
  open(app: RequestListener): void;
  /** Lets requests in progress finish, for a while. */
  close: () => Promise<void>;
}

const GRACE_MS = 8000;

export function answerProbe(response: ServerResponse, code: number, status: string): void {
  response.writeHead(code, { 'Content-Type': 'application/json' }).end(JSON.stringify({ status }));
}

/** Takes the port before the slow part of start-up, so that a clash shows at once and `/healthz` answers meanwhile. */
export async function listen({ port, host }: Address, settingPrefix = ''): Promise<Listener> {
  let app: RequestListener | undefined;
  const waiting: Array<[IncomingMessage, ServerResponse]> = [];
  const server = createServer((request, response) => {
    if (request.url === '/healthz') answerProbe(response, 200, 'ok');
    else if (app) app(request, response);
    else if (request.url === '/readyz') answerProbe(response, 503, 'starting');
    else waiting.push([request, response]);
  });
  // Longer than a reverse proxy's, which would otherwise reuse a connection just as it closes.
  server.keepAliveTimeout = 75_000;

  // Node's five minutes would cut off a large import on a slow line.
  server.requestTimeout = HOUR_MS;

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      propertyOf(error, 'code') === 'EADDRINUSE'
        ? `${settingPrefix}PORT ${port} is already in use. Stop what is using it, or set ${settingPrefix}PORT to another.`
        : `Cannot listen on ${settingPrefix}HOST ${host} and ${settingPrefix}PORT ${port}: ${messageOf(error)}`,
    );
  }

  return {
    open(ready: RequestListener): void {
      app = ready;
      for (const [request, response] of waiting.splice(0)) ready(request, response);
    },
    async close(): Promise<void> {
      const closing = once(server.close(), 'close');
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), app ? GRACE_MS : 0);
      await closing;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
