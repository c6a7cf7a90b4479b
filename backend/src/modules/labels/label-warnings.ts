import type { Sheet } from '../../contract/label-stock';
import { isLocalAddress } from '../../contract/labels';
import type { Context } from '../../platform/context';
import { codeUrl, newCodeId } from '../codes/qr-code.service';
import { frameOf, type LabelFace } from './drawing/label-layout';
import type { Group } from './drawing/pages';
import { qrSymbol } from './drawing/qr-symbol';
import { missingCharacters } from './drawing/words';
import type { LabelWarning } from './label.types';

/** In millimetres: a little over three dots of a 203 dpi label printer. */
const SMALLEST_SURE_MODULE = 0.4;

/** What is wrong with the codes, whatever the labels say. */
export function codeWarnings(ctx: Context, sheet: Sheet): LabelWarning[] {
  const warnings: LabelWarning[] = [];
  const { publicUrl } = ctx.config;
  if (isLocalAddress(publicUrl)) {
    warnings.push({
      kind: 'LOCAL_ADDRESS',
      message:
        `A phone cannot open these codes: they lead to ${publicUrl}, which works only on the computer that runs Sprigbook. ` +
        'Before you print, set PUBLIC_URL to an address that your phone can reach and that will last, such as ' +
        'http://192.168.1.20:4000, set HOST to 0.0.0.0, and restart Sprigbook.',
    });
  }

  // Letters take more room in a code than digits, so this is the largest that an id can make it.
  const { size } = qrSymbol(codeUrl(ctx, 'source', newCodeId().replace(/\d/g, 'A')));
  const { moduleSize } = frameOf(sheet, size).code;
  if (moduleSize < SMALLEST_SURE_MODULE) {
    warnings.push({
      kind: 'SMALL_CODE',
      message:
        `The code is only ${(moduleSize * size).toFixed(1)} mm wide on this label, and may be too small to scan. ` +
        `It should be at least ${Math.ceil(SMALLEST_SURE_MODULE * size)} mm: choose a larger label, or test one before you print many.`,
    });
  }
  return warnings;
}

export function textWarnings(faces: readonly LabelFace[], groups: readonly Group[]): LabelWarning[] {
  const warnings: LabelWarning[] = [];
  const texts = faces.flatMap((face) => face.paragraphs.flatMap(({ runs }) => runs.map((run) => run.text)));
  const missing = missingCharacters(texts.join(' '));
  if (missing.length > 0) {
    const message = `The label fonts lack some characters on this page, which print as question marks: ${missing.slice(0, 12).join(' ')}`;
    warnings.push({ kind: 'MISSING_CHARACTERS', message });
  }
  const shortened = groups.filter((group) => group.shortened).length;
  if (shortened > 0) {
    const which = shortened === 1 ? 'one label' : `${shortened} labels`;
    const message = `The text is cut short on ${which} of this page. Show fewer fields, or choose a larger label.`;
    warnings.push({ kind: 'SHORTENED_TEXT', message });
  }
  return warnings;
}
