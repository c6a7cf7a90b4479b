import type { ServerResponse } from 'node:http';
import compression from 'compression';
import type { Request, Response } from 'express';

const WORTH_COMPRESSING = 1024;
const compress = compression({ threshold: WORTH_COMPRESSING });

/** For answers that need not pass through the Express app. A short one is spared the compressor's hooks. */
export function sendText(response: ServerResponse, status: number, text: string): void {
  const bytes = Buffer.byteLength(text);
  response.statusCode = status;
  response.setHeader('Content-Length', bytes);
  if (bytes < WORTH_COMPRESSING) response.end(text);
  else void compress(response.req as Request, response as Response, () => response.end(text));
}
