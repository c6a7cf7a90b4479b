import type { Box, Sheet } from '../../../contract/label-stock';
import { fitText, type Paragraph } from './fit-text';
import { line, type Mark } from './marks';
import { qrSymbol, QUIET_ZONE } from './qr-symbol';

/** What one label says. */
export interface LabelFace {
  url: string;
  paragraphs: Paragraph[];
  /** Leaves a ruled line above the text, to write a name on. */
  writeOn: boolean;
}

export interface LaidOutLabel {
  marks: Mark[];
  shortened: boolean;
}

interface Frame {
  code: { x: number; y: number; moduleSize: number };
  text: Box;
  stacked: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Where the code and the text go. It depends on the stock alone, so no name moves the code. */
export function frameOf(sheet: Sheet, modules: number): Frame {
  const width = sheet.labelWidth - (sheet.tip ?? 0);
  const height = sheet.labelHeight;
  const padding = clamp(Math.min(width, height) * 0.06, 1, 10);
  const unreachableX = sheet.printable ? (width - sheet.printable.width) / 2 : 0;
  const unreachableY = sheet.printable ? (height - sheet.printable.height) / 2 : 0;
  const insetX = Math.max(padding, unreachableX + 0.5);
  const insetY = Math.max(padding, unreachableY + 0.3);

  // The quiet zone lies on the label, but may lie where the printer does not reach.
  const stacked = width < height * 1.15;
  const square = stacked ? Math.min(width, height * 0.58) : Math.min(height, width * (width > 50 ? 0.42 : 0.5));
  const moduleSize = Math.min(square / (modules + 2 * QUIET_ZONE), (height - 2 * unreachableY - 0.2) / modules);
  const side = moduleSize * modules;
  const quiet = moduleSize * QUIET_ZONE;

  if (stacked) {
    const y = side + 2 * quiet;
    const text = { x: insetX, y, width: width - 2 * insetX, height: height - y - insetY };
    return { code: { x: (width - side) / 2, y: quiet, moduleSize }, text, stacked };
  }
  const code = { x: Math.max(quiet, unreachableX + 0.2), y: (height - side) / 2, moduleSize };
  const x = code.x + side + quiet + 0.2;
  return { code, text: { x, y: insetY, width: width - x - insetX, height: height - 2 * insetY }, stacked };
}

/** The marks of one label, measured from its own top left corner. */
export function layOutLabel(sheet: Sheet, face: LabelFace): LaidOutLabel {
  const symbol = qrSymbol(face.url);
  const { code, text, stacked } = frameOf(sheet, symbol.size);
  const marks: Mark[] = [{ kind: 'code', path: symbol.path, ...code }];
  const fullSize = Math.min(text.height * (stacked ? 0.3 : 0.2), text.width * 0.15);

  const ruleY = text.y + text.height * 0.62;
  if (face.writeOn) marks.push(line(text.x, ruleY, text.x + text.width, ruleY));
  const box = face.writeOn ? { ...text, y: ruleY, height: text.height * 0.38 } : text;
  const fitted = fitText(face.paragraphs, box, fullSize, stacked);
  return { marks: [...marks, ...fitted.marks], shortened: fitted.shortened };
}
