import { type Box, boxOfPlace, placesOn, type Sheet } from '../../../contract/label-stock';
import { msg, type Say } from '../../../contract/message';
import { fitText } from './fit-text';
import { line, type Mark } from './marks';

const CUT_MARK = { gap: 1.5, length: 5 };
/** How far a calibration ruler reaches to each side of an edge. */
const RULER_REACH = 5;

const boxesOn = (sheet: Sheet): Box[] =>
  Array.from({ length: placesOn(sheet) }, (_, place) => boxOfPlace(sheet, place));

/** Ticks in the page's margins, in line with every edge of a label. */
export function cutMarks(sheet: Sheet): Mark[] {
  if (!sheet.cutMarks) return [];
  const boxes = boxesOn(sheet);
  const xs = [...new Set(boxes.flatMap(({ x, width }) => [x, x + width]))];
  const ys = [...new Set(boxes.flatMap(({ y, height }) => [y, y + height]))];
  const outside = (edges: number[]): number[] => [
    Math.min(...edges) - CUT_MARK.gap - CUT_MARK.length,
    Math.max(...edges) + CUT_MARK.gap,
  ];
  return [
    ...xs.flatMap((x) => outside(ys).map((y) => line(x, y, x, y + CUT_MARK.length))),
    ...ys.flatMap((y) => outside(xs).map((x) => line(x, y, x + CUT_MARK.length, y))),
  ];
}

function caption(text: string, box: Box, size: number): Mark[] {
  return fitText([{ runs: [{ text, italic: false }], bold: false, scale: 1 }], box, size, true).marks;
}

const outline = ({ x, y, width, height }: Box): Mark => ({
  kind: 'line',
  path: `M${x} ${y}H${x + width}V${y + height}H${x}Z`,
});

/** Millimetre scales across a label's right and bottom edges. Where the real edge falls is the offset to add. */
function rulers({ x, y, width, height }: Box): Mark[] {
  const across = { x: x + width, y: y + 1.5 };
  const down = { x: x + 4, y: y + height };
  const marks: Mark[] = [];
  for (let step = -RULER_REACH; step <= RULER_REACH; step++) {
    const numbered = step % RULER_REACH === 0;
    const length = numbered ? 3 : 1.8;
    marks.push(line(across.x + step, across.y, across.x + step, across.y + length));
    marks.push(line(down.x, down.y + step, down.x + length, down.y + step));
    if (!numbered || step === 0) continue;
    const text = step > 0 ? `+${step}` : `−${-step}`;
    marks.push(...caption(text, { x: across.x + step - 2, y: across.y + 3, width: 4, height: 3 }, 2));
    marks.push(...caption(text, { x: down.x + 3, y: down.y + step - 1.5, width: 4, height: 3 }, 2));
  }
  return marks;
}

/** A bar of known length, which shows whether the page was scaled in printing. */
function scaleBar(say: Say, { x, y, width, height }: Box): Mark[] {
  const length = Math.min(100, Math.max(5, Math.floor((width - 14) / 10) * 10));
  const left = x + (width - length) / 2;
  const middle = y + height / 2;
  return [
    line(left, middle, left + length, middle),
    ...[left, left + length].map((end) => line(end, middle - 1, end, middle + 1)),
    ...caption(say(msg('{length} mm', { length })), { x, y: middle, width, height: 4.5 }, 2.6),
  ];
}

/** A page to print on plain paper and hold against the real sheet. A label printer gets its printable area. */
export function calibrationMarks(say: Say, sheet: Sheet): Mark[] {
  const first = boxOfPlace(sheet, 0);
  if (sheet.printable) {
    const { width, height } = sheet.printable;
    return [
      outline({ x: (first.width - width) / 2, y: (first.height - height) / 2, width, height }),
      ...scaleBar(say, first),
    ];
  }
  const boxes = boxesOn(sheet);
  return [
    ...boxes.map(outline),
    ...rulers(first),
    ...scaleBar(say, first),
    ...boxes.slice(1).flatMap((box, index) => caption(String(index + 2), box, 3)),
  ];
}
