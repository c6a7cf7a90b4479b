import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { freePort } from './storage';

/** A server on loopback that notes what is posted to it. It can be taken down, and told how to answer. */
export async function startReceiver() {
  const port = await freePort();
  const server = createServer(async (request, response) => {
    receiver.calls.push({ path: request.url!, headers: request.headers, body: await buffer(request) });
    receiver.beforeAnswer();
    response.writeHead(receiver.status, { Location: `${receiver.origin}/elsewhere` }).end('a private answer');
  });
  const receiver = {
    origin: `http://127.0.0.1:${port}`,
    status: 200,
    beforeAnswer: (): void => undefined,
    calls: [] as Array<{ path: string; headers: IncomingHttpHeaders; body: Buffer }>,
    up: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    down: () => void server.close().closeAllConnections(),
    /** Throws unless each has a good signature. */
    events: (secret: string) =>
      receiver.calls.map(({ body, headers }) => ({
        id: headers['webhook-id'],
        ...(new Webhook(secret).verify(body, headers as Record<string, string>) as ReturnType<typeof JSON.parse>),
      })),
  };
  await receiver.up();
  return receiver;
}
export type Receiver = Awaited<ReturnType<typeof startReceiver>>;

export const ADD_WEBHOOK =
  'mutation ($input: CreateWebhookInput!) { createWebhook(input: $input) { secret webhook { id } } }';
export const ADD_NOTIFIER = 'mutation ($input: AddNotifierInput!) { addNotifier(input: $input) { id } }';
