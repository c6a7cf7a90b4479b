import type { ServerResponse } from 'node:http';

/** For answers that do not pass through Express. */
export function sendText(response: ServerResponse, status: number, text: string): void {
  response.statusCode = status;
  response.setHeader('Content-Length', Buffer.byteLength(text)).end(text);
}
