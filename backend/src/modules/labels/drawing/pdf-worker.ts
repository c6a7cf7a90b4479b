// Runs in a thread of its own: see `pdfOfRun`.
import { parentPort, workerData } from 'node:worker_threads';
import { drawRun, type Run } from './run';

async function send(run: Run): Promise<void> {
  for await (const bytes of drawRun(run)) parentPort?.postMessage(bytes);
}

void send(workerData as Run);
