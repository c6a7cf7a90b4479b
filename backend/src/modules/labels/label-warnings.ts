import type { Sheet } from '../../contract/label-stock';
import { isLocalAddress } from '../../contract/labels';
import { type Message, msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { english } from '../../platform/language';
import { codeUrl, newCodeId } from '../codes/qr-code.service';
import { frameOf, type LabelFace } from './drawing/label-layout';
import type { Group } from './drawing/pages';
import { qrSymbol } from './drawing/qr-symbol';
import { missingCharacters } from './drawing/words';
import type { LabelWarning } from './label.types';

/** In millimetres: a little over three dots of a 203 dpi label printer. */
const SMALLEST_SURE_MODULE = 0.4;

const warning = (kind: LabelWarning['kind'], wording: Message): LabelWarning => ({
  kind,
  message: english(wording),
  wording,
});

/** What is wrong with the codes, whatever the labels say. */
export function codeWarnings(ctx: Context, sheet: Sheet): LabelWarning[] {
  const warnings: LabelWarning[] = [];
  const { publicUrl } = ctx.config;
  if (isLocalAddress(publicUrl)) {
    const wording = msg(
      'A phone cannot open these codes: they lead to {publicUrl}, which works only on the computer that runs Sprigbook. Before you print, set PUBLIC_URL to an address that your phone can reach and that will last, such as http://192.168.1.20:4000, set HOST to 0.0.0.0, and restart Sprigbook.',
      { publicUrl },
    );
    warnings.push(warning('LOCAL_ADDRESS', wording));
  }

  // Letters take more room in a code than digits, so this is the largest that an id can make it.
  const { size } = qrSymbol(codeUrl(ctx, 'source', newCodeId().replace(/\d/g, 'A')));
  const { moduleSize } = frameOf(sheet, size).code;
  if (moduleSize < SMALLEST_SURE_MODULE) {
    const wording = msg(
      'The code is only {width} mm wide on this label, and may be too small to scan. It should be at least {least} mm: choose a larger label, or test one before you print many.',
      { width: (moduleSize * size).toFixed(1), least: Math.ceil(SMALLEST_SURE_MODULE * size) },
    );
    warnings.push(warning('SMALL_CODE', wording));
  }
  return warnings;
}

export function textWarnings(faces: readonly LabelFace[], groups: readonly Group[]): LabelWarning[] {
  const warnings: LabelWarning[] = [];
  const texts = faces.flatMap((face) => face.paragraphs.flatMap(({ runs }) => runs.map((run) => run.text)));
  const missing = missingCharacters(texts.join(' '));
  if (missing.length > 0) {
    const wording = msg(
      'The label fonts lack some characters on this page, which print as question marks: {characters}',
      { characters: missing.slice(0, 12).join(' ') },
    );
    warnings.push(warning('MISSING_CHARACTERS', wording));
  }
  const shortened = groups.filter((group) => group.shortened).length;
  if (shortened > 0) {
    const wording = msg(
      'The text is cut short on {shortened, plural, =1 {one label} other {# labels}} of this page. Show fewer fields, or choose a larger label.',
      { shortened },
    );
    warnings.push(warning('SHORTENED_TEXT', wording));
  }
  return warnings;
}
