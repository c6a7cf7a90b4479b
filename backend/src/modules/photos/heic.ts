import { once } from 'node:events';
import path from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../../platform/package-info';

export interface HeicJob {
  bytes: Uint8Array;
  maxPixels: number;
}

/** Upright RGBA pixels. */
export type HeicAnswer = { width: number; height: number; data: Uint8ClampedArray } | 'too many pixels';

const WORKER = path.join(PACKAGE_ROOT, 'backend/dist/modules/photos/heic-worker.js');
const GIVE_UP_MS = 120_000;

/** The decoder is WebAssembly that runs for seconds and never gives memory back, so each photo gets its own thread. */
export async function decodeHeic(job: HeicJob): Promise<HeicAnswer> {
  // The decoder prints its complaints, which would land among the log's lines.
  const worker = new Worker(WORKER, { workerData: job, stdout: true, stderr: true });
  try {
    const [answer] = (await once(worker, 'message', { signal: AbortSignal.timeout(GIVE_UP_MS) })) as [HeicAnswer];
    return answer;
  } finally {
    await worker.terminate();
  }
}

/** Frees a photo's 50 MB now, by sending them nowhere. V8 would keep them until the next photo's had been added. */
export function freePixels({ buffer }: Uint8ClampedArray): void {
  const { port1, port2 } = new MessageChannel();
  if (buffer instanceof ArrayBuffer) port1.postMessage(null, [buffer]);
  port2.close();
}
