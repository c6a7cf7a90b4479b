import { toBuffer, toString } from 'qrcode';
import { fileNameOf } from '../../contract/file-name';
import { operation } from '../../platform/operation';
import { loadPlant } from '../plants/plant-store';
import { loadSource } from '../sources/source.service';
import { requireCode } from './blank-code.service';
import { ERROR_CORRECTION, QUIET_ZONE } from './drawing/qr-symbol';
import { urlOf } from './label-face';
import { CodeImageInput } from './label.inputs';

const PIXELS_PER_MODULE = 16;

export interface CodeImage {
  fileName: string;
  content: Buffer | string;
}

export const drawCode = operation(
  { access: 'account', input: CodeImageInput },
  async (ctx, id: string, input: CodeImageInput): Promise<CodeImage> => {
    const format = input.format ?? 'png';
    const code = await requireCode(ctx, id, 'VIEWER');
    const name = (await loadPlant(ctx, code.plantId))?.displayName ?? (await loadSource(ctx, code.sourceId))?.name;
    const url = urlOf(ctx, { kind: code.sourceId ? 'source' : 'plant', codeId: code.id });
    const options = { errorCorrectionLevel: ERROR_CORRECTION, margin: QUIET_ZONE } as const;
    return {
      fileName: fileNameOf(name ?? code.id, format),
      content: await (format === 'svg'
        ? toString(url, { ...options, type: 'svg' })
        : toBuffer(url, { ...options, scale: PIXELS_PER_MODULE })),
    };
  },
);
