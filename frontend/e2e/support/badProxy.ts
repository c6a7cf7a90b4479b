import { once } from 'node:events';
import { createServer, type IncomingMessage, request as forward, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { test as base } from './test';

/** `sign-in` is a proxy whose own session has ended. Its page lets the browser straight back in. */
type Weather = 'fine' | 'hanging' | '502' | 'sign-in';

export interface BadProxy {
  url: string;
  /** Requests that already hang stay hanging when it clears. */
  weather: Weather;
  /** The server gets each request whose path or body holds this text, and the browser gets half an answer. */
  losesRepliesTo: string | undefined;
  repliesLost: number;
}

const SIGN_IN = '/gate?back=';

async function handle(network: BadProxy, target: string, request: IncomingMessage, response: ServerResponse) {
  const { url = '/', method, headers } = request;
  const body = await buffer(request);
  if (url.startsWith(SIGN_IN)) {
    network.weather = 'fine';
    return response.writeHead(302, { location: url.slice(SIGN_IN.length) }).end();
  }
  if (network.weather === 'hanging') return;
  if (network.weather === '502') return response.writeHead(502).end('Bad Gateway');
  if (network.weather === 'sign-in') return response.writeHead(302, { location: SIGN_IN + url }).end();

  const isLost = network.losesRepliesTo !== undefined && (url + body.toString()).includes(network.losesRepliesTo);
  const sending = forward(target + url, { method, headers }).end(body);
  const [answer] = (await once(sending, 'response')) as [IncomingMessage];
  if (!isLost) return answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.headers));
  answer.resume();
  network.repliesLost += 1;
  // With no bytes at all, Chromium would send the request again by itself.
  response.writeHead(200, { 'content-length': 100 }).write('{', () => response.destroy());
}

/** As `test`, with the browser behind a proxy that can be told to misbehave. */
export const test = base.extend<{ network: BadProxy }>({
  network: async ({ server }, provide) => {
    const network: BadProxy = { url: '', weather: 'fine', losesRepliesTo: undefined, repliesLost: 0 };
    const listener = createServer(
      (request, response) => void handle(network, server.url, request, response).catch(() => response.destroy()),
    );
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    network.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    await provide(network);
    listener.close().closeAllConnections();
  },
  baseURL: async ({ network }, provide) => {
    await provide(network.url);
  },
});
