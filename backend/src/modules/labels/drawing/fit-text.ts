import type { NameRun } from '../../../contract/botanical-name';
import type { Box } from '../../../contract/label-stock';
import { MM_PER_POINT, type TextMark } from './marks';
import { lettersOf, piecesOf, SPACE_WIDTH, type Word, wordOf, wordsOf } from './words';

export interface Paragraph {
  runs: NameRun[];
  bold: boolean;
  /** Its size, as a part of the heading's. */
  scale: number;
}

export interface FittedText {
  marks: TextMark[];
  /** True if something was cut off with an ellipsis, or left out. */
  shortened: boolean;
}

interface SetParagraph {
  size: number;
  lines: Word[][];
}

const SMALLEST = 4.5 * MM_PER_POINT;
const SHRINK = 0.95;
const LINE_HEIGHT = 1.22;
const BASELINE = 0.94;
/** Text shrinks to this part of its full size to keep a long word whole. */
const WHOLE_WORDS_DOWN_TO = 0.55;

const advanceOf = (word: Word, index: number): number => word.width + (index > 0 && word.spaceBefore ? SPACE_WIDTH : 0);
const widthOf = (line: Word[]): number => line.reduce((sum, word, index) => sum + advanceOf(word, index), 0);
const heightOf = (set: SetParagraph[]): number =>
  set.reduce((sum, { size, lines }) => sum + size * LINE_HEIGHT * lines.length, 0);

function wrap(words: Word[], ems: number): Word[][] {
  const lines: Word[][] = [];
  for (const word of words.flatMap((whole) => (whole.width > ems ? lettersOf(whole) : whole))) {
    const last = lines.at(-1);
    if (last && widthOf(last) + advanceOf(word, last.length) <= ems) last.push(word);
    else lines.push([word]);
  }
  return lines;
}

function withEllipsis(line: Word[], ems: number): Word[] {
  const ellipsis = wordOf(piecesOf('…'), false);
  const kept = [...line];
  while (kept.length > 0 && widthOf(kept) + ellipsis.width > ems) {
    const letters = kept.splice(-1).flatMap(lettersOf);
    kept.push(...letters.slice(0, -1));
  }
  return [...kept, ellipsis];
}

/** Deals out the lines that there is room for in turn, so that a long name does not push out the number. */
function shorten(set: SetParagraph[], box: Box): SetParagraph[] {
  const shares = set.map((paragraph) => ({ ...paragraph, count: 0 }));
  let room = box.height;
  for (let dealt = true; dealt;) {
    dealt = false;
    for (const share of shares) {
      if (share.count === share.lines.length || share.size * LINE_HEIGHT > room) continue;
      share.count += 1;
      room -= share.size * LINE_HEIGHT;
      dealt = true;
    }
  }
  return shares.map(({ size, lines, count }) => ({
    size,
    lines: lines
      .slice(0, count)
      .map((line, index) =>
        index === count - 1 && count < lines.length ? withEllipsis(line, box.width / size) : line,
      ),
  }));
}

function place(set: SetParagraph[], box: Box, centred: boolean): TextMark[] {
  const marks: TextMark[] = [];
  let top = box.y + (box.height - heightOf(set)) / 2;
  for (const { size, lines } of set) {
    for (const line of lines) {
      let x = box.x + (centred ? (box.width - widthOf(line) * size) / 2 : 0);
      for (const [index, word] of line.entries()) {
        x += (advanceOf(word, index) - word.width) * size;
        for (const { text, font, width } of word.pieces) {
          marks.push({ kind: 'text', text, font, size, x, y: top + size * BASELINE });
          x += width * size;
        }
      }
      top += size * LINE_HEIGHT;
    }
  }
  return marks;
}

/** Sets the text as large as the box allows, up to `fullSize`: it wraps, then shrinks, and only then is cut short. */
export function fitText(paragraphs: readonly Paragraph[], box: Box, fullSize: number, centred = false): FittedText {
  const texts = paragraphs.map(({ runs, bold, scale }) => ({ words: wordsOf(runs, bold), scale }));

  for (let heading = fullSize; ; heading *= SHRINK) {
    const sized = texts.map(({ words, scale }) => ({ words, size: Math.max(SMALLEST, heading * scale) }));
    const canShrink = heading > SMALLEST;
    const breaksWord = sized.some(({ words, size }) => words.some((word) => word.width * size > box.width));
    if (breaksWord && canShrink && heading > fullSize * WHOLE_WORDS_DOWN_TO) continue;

    const set = sized.map(({ words, size }) => ({ size, lines: wrap(words, box.width / size) }));
    if (heightOf(set) <= box.height) return { marks: place(set, box, centred), shortened: false };
    if (!canShrink) return { marks: place(shorten(set, box), box, centred), shortened: true };
  }
}
