import { once } from 'node:events';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Sheet } from '../../../contract/label-stock';
import { PACKAGE_ROOT } from '../../../platform/package-info';
import type { LabelFace } from './label-layout';
import { layOutPages } from './pages';
import { type Offset, pdfOf } from './pdf';

export interface Run {
  title: string;
  sheet: Sheet;
  faces: LabelFace[];
  skip: number;
  offset: Offset;
}

/** Up to here, drawing takes less time than starting a thread. */
const MOST_IN_PLACE = 200;
const WORKER = path.join(PACKAGE_ROOT, 'backend/dist/modules/labels/drawing/pdf-worker.js');

const inTurn = pLimit(2);

export const drawRun = ({ title, sheet, faces, skip, offset }: Run): AsyncIterable<Buffer> =>
  pdfOf(title, sheet, layOutPages(sheet, faces, skip), offset);

/** The thread does not wait for the reader, who could otherwise hold it for ever. A whole PDF is a few megabytes. */
async function drawInThread(run: Run, pages: PassThrough): Promise<void> {
  if (pages.destroyed) return;
  const worker = new Worker(WORKER, { workerData: run });
  pages.on('close', () => void worker.terminate());
  worker.on('message', (bytes: Uint8Array) => pages.write(bytes));
  await once(worker, 'exit');
}

/** The bytes of a run's PDF. A long one is drawn in a thread, since collecting its garbage would hold up every request. */
export function pdfOfRun(run: Run): AsyncIterable<Buffer> {
  if (run.faces.length <= MOST_IN_PLACE) return drawRun(run);
  const pages = new PassThrough();
  inTurn(drawInThread, run, pages).then(
    () => pages.end(),
    (error: Error) => pages.destroy(error),
  );
  return pages;
}
