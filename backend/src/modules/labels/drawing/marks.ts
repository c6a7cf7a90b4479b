import type { Font } from 'fontkit';

/** What a page is made of. The PDF and the preview draw the same marks. Lengths are millimetres from the top left. */
export type Mark = TextMark | CodeMark | LineMark;

export interface TextMark {
  kind: 'text';
  text: string;
  font: Font;
  size: number;
  x: number;
  /** The baseline. */
  y: number;
}

export interface CodeMark {
  kind: 'code';
  /** The dark modules as an SVG path, one unit to a module. */
  path: string;
  moduleSize: number;
  x: number;
  y: number;
}

export interface LineMark {
  kind: 'line';
  path: string;
}

export const LINE_WIDTH = 0.15;

export const MM_PER_POINT = 25.4 / 72;

export const line = (x1: number, y1: number, x2: number, y2: number): LineMark => ({
  kind: 'line',
  path: `M${x1.toFixed(3)} ${y1.toFixed(3)}L${x2.toFixed(3)} ${y2.toFixed(3)}`,
});
