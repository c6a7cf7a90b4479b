import type { NameRun } from '../../../contract/botanical-name';
import type { Box } from '../../../contract/label-stock';
import { leftToRight } from './direction';
import { MM_PER_POINT, type TextMark } from './marks';
import { ellipsisAfter, lettersOf, withoutLastLetter, type Word, wordsOf } from './words';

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

/** A line's height, and how far down it the baseline is, in ems. */
interface Leading {
  height: number;
  baseline: number;
}

interface SetParagraph {
  size: number;
  leading: Leading;
  lines: Word[][];
}

const SMALLEST = 4.5 * MM_PER_POINT;
const SHRINK = 0.95;
const USUAL: Leading = { height: 1.22, baseline: 0.94 };
/** Arabic and Thai reach further above and below the line. */
const TALL: Leading = { height: 1.6, baseline: 1.1 };
const TALL_SCRIPTS = /[\p{sc=Arabic}\p{sc=Thai}]/u;
/** Text shrinks to this part of its full size to keep a long word whole. */
const WHOLE_WORDS_DOWN_TO = 0.55;

const advanceOf = (word: Word, index: number): number => word.width + (index > 0 && word.space ? word.space.width : 0);
const widthOf = (line: Word[]): number => line.reduce((sum, word, index) => sum + advanceOf(word, index), 0);
const heightOf = (set: SetParagraph[]): number =>
  set.reduce((sum, { size, leading, lines }) => sum + size * leading.height * lines.length, 0);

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
  const ellipsis = ellipsisAfter(line);
  const kept = [...line];
  while (kept.length > 0 && widthOf(kept) + ellipsis.width > ems) {
    kept.push(...kept.splice(-1).flatMap(withoutLastLetter));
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
      if (share.count === share.lines.length || share.size * share.leading.height > room) continue;
      share.count += 1;
      room -= share.size * share.leading.height;
      dealt = true;
    }
  }
  return shares.map(({ size, leading, lines, count }) => ({
    size,
    leading,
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
  for (const { size, leading, lines } of set) {
    for (const line of lines) {
      let x = box.x + (centred ? (box.width - widthOf(line) * size) / 2 : 0);
      const y = top + size * leading.baseline;
      const parts = line.flatMap(({ space, pieces }, index) => (space && index > 0 ? [space, ...pieces] : pieces));
      for (const part of leftToRight(parts)) {
        if (part.font) marks.push({ kind: 'text', text: part.text, font: part.font, size, x, y });
        x += part.width * size;
      }
      top += size * leading.height;
    }
  }
  return marks;
}

/** Sets the text as large as the box allows, up to `fullSize`: it wraps, then shrinks, and only then is cut short. */
export function fitText(paragraphs: readonly Paragraph[], box: Box, fullSize: number, centred = false): FittedText {
  const texts = paragraphs.map(({ runs, bold, scale }) => ({
    words: wordsOf(runs, bold),
    leading: runs.some(({ text }) => TALL_SCRIPTS.test(text)) ? TALL : USUAL,
    scale,
  }));

  for (let heading = fullSize; ; heading *= SHRINK) {
    const sized = texts.map(({ scale, ...text }) => ({ ...text, size: Math.max(SMALLEST, heading * scale) }));
    const canShrink = heading > SMALLEST;
    const breaksWord = sized.some(({ words, size }) => words.some((word) => word.width * size > box.width));
    if (breaksWord && canShrink && heading > fullSize * WHOLE_WORDS_DOWN_TO) continue;

    const set = sized.map(({ words, size, leading }) => ({ size, leading, lines: wrap(words, box.width / size) }));
    if (heightOf(set) <= box.height) return { marks: place(set, box, centred), shortened: false };
    if (!canShrink) return { marks: place(shorten(set, box), box, centred), shortened: true };
  }
}
