// Runs in a thread of its own: see `decodeHeic`.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { HeicAnswer, HeicJob } from './heic';

async function answer({ bytes, maxPixels }: HeicJob): Promise<HeicAnswer> {
  const [image] = await decode.all({ buffer: bytes });
  if (!image || !('width' in image && 'height' in image)) throw new Error('No image in the file');
  return Number(image.width) * Number(image.height) > maxPixels ? 'too many pixels' : image.decode();
}

void answer(workerData as HeicJob).then((result) => {
  const pixels = typeof result === 'string' ? undefined : result.data.buffer;
  parentPort?.postMessage(result, pixels instanceof ArrayBuffer ? [pixels] : []);
});
