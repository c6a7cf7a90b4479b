import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { PAGE_COUNT_HEADER } from '../../contract/labels';
import type { Context } from '../../platform/context';
import { propertyOf } from '../../platform/errors';
import type { FileRoute } from '../../platform/http/route';
import { drawCode } from './code-image.service';
import { LabelRunInput, LabelStockInput } from './label.inputs';
import { type LabelPdf, listLabelsAsCsv, printCalibration, printLabels } from './label.service';

async function sendPdf(
  ctx: Context,
  response: Response,
  fileName: string,
  { pageCount, warnings, bytes }: LabelPdf,
): Promise<void> {
  response.attachment(fileName).set({
    [PAGE_COUNT_HEADER]: String(pageCount),
    // Asks nginx to pass each page on as it comes, so that the browser can show progress.
    'X-Accel-Buffering': 'no',
  });
  if (warnings.length > 0) response.set('X-Label-Warnings', warnings.map((warning) => warning.kind).join(', '));
  try {
    await pipeline(bytes, response);
  } catch (error) {
    const wasCancelled = propertyOf(error, 'code') === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!wasCancelled) ctx.log.error({ requestId: ctx.requestId, err: error }, 'a PDF was cut short');
  }
}

export const labelRoutes: FileRoute[] = [
  {
    method: 'post',
    path: '/labels/pdf',
    summary: 'Print labels for plants and sources, and blank ones',
    body: LabelRunInput,
    download: 'application/pdf',
    handle: async (ctx, { body, response }) => sendPdf(ctx, response, 'labels.pdf', await printLabels(ctx, body)),
  },
  {
    method: 'post',
    path: '/labels/calibration',
    summary: 'Print a page that shows how far a printer is off',
    body: LabelStockInput,
    download: 'application/pdf',
    handle: async (ctx, { body, response }) =>
      sendPdf(ctx, response, 'calibration.pdf', await printCalibration(ctx, body)),
  },
  {
    method: 'post',
    path: '/labels/csv',
    summary: 'List the names and addresses of labels, for label-printer software',
    body: LabelRunInput,
    download: 'text/csv',
    handle: async (ctx, { body, response }) => {
      const csv = await listLabelsAsCsv(ctx, body);
      response.attachment('labels.csv').send(csv);
    },
  },
  {
    method: 'get',
    path: '/codes/:qrCode/image',
    summary: 'Draw one QR code as a PNG or, with format=svg, an SVG',
    query: { format: 'string' },
    download: 'image/*',
    handle: async (ctx, { param, query, response }) => {
      const { fileName, content } = await drawCode(ctx, param('qrCode'), query);
      response.attachment(fileName).send(content);
    },
  },
];
