import type { Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import type { NameRun } from '../../../contract/botanical-name';
import { facing, levelsOf, RIGHT_TO_LEFT } from './direction';
import { fontFor, type Style } from './fonts';

/** Widths are in ems, and the level gives the direction. */
interface Space {
  width: number;
  level: number;
  font?: undefined;
}

/** Text in one font and one direction. */
interface Piece extends Omit<Space, 'font'> {
  text: string;
  font: Font;
}

/** What stays together on a line, if it can. */
export interface Word {
  pieces: Piece[];
  width: number;
  /** The one before it. */
  space: Space | undefined;
}

const SPACE_WIDTH = 0.26;

const PLAIN: Style = { bold: false, italic: false };
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A line may break after a space or hyphen, and around any Chinese or Japanese character but before closing punctuation. */
const WORD =
  /( ?)([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][ー、。，）」]*|[^ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]+-?|-)/gu;

/** With its accents, and the one Thai vowel that is written over the letter before. */
const LETTER = /.[\p{M}\u0e33]*/gu;

/** Persian keeps some letters of a word apart with this. */
const NON_JOINER = '\u200c';
const INVISIBLE = /(?!(?<=\p{sc=Arabic})\u200c)\p{Default_Ignorable_Code_Point}/gu;

/** With no letter, they would hang over whatever is to their left. */
const LONE_ACCENTS = /(?<![\p{L}\p{M}])\p{M}+/gu;
/** More accents than this on one letter would pile up into the line above. Hebrew's stand apart. */
const PILED_ACCENTS = /(\p{sc=Hebrew}\p{M}{1,3}|\p{M}{2})\p{M}*/gu;
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u{20e3}]/gu;

/** Leaves out what is not lettering: control and direction characters, and emoji. The signs of the sexes stay. */
function lettering(text: string): string {
  return text
    .normalize('NFC')
    .replace(EMOJI, (sign) => ('♀♂'.includes(sign) ? sign : ''))
    .replace(INVISIBLE, '')
    .replace(LONE_ACCENTS, '')
    .replace(PILED_ACCENTS, '$1')
    .replace(/[\p{Cc}\s]+/gu, ' ');
}

/** The characters that no font has. They are printed as question marks. */
export function missingCharacters(text: string): string[] {
  return [...new Set(lettering(text))].filter((character) => !fontFor(character, PLAIN, false));
}

const widths = new LRUCache<string, number>({ max: 5000 });

function pieceOf({ text, font, level }: Omit<Piece, 'width'>): Piece {
  const key = `${font.postscriptName} ${text}`;
  const width = widths.get(key) ?? font.layout(text).advanceWidth / font.unitsPerEm;
  widths.set(key, width);
  return { text, font, level, width };
}

function wordOf(pieces: Piece[], space?: Space): Word {
  return { pieces, space, width: pieces.reduce((sum, piece) => sum + piece.width, 0) };
}

/** A font reverses all that is in a right-to-left script, digits too, and nothing else. So such signs are placed singly. */
const standsAlone = (character: string, level: number): boolean =>
  (level % 2 === 1 || RIGHT_TO_LEFT.test(character)) && !/[\p{L}\p{M}]/u.test(character);

function piecesOf(text: string, levels: ArrayLike<number>, style: Style, japanese: boolean): Piece[] {
  const stretches: Array<Omit<Piece, 'width'>> = [];
  let open: (typeof stretches)[number] | undefined;
  for (const { 0: given, index } of text.matchAll(/./gu)) {
    if (given === NON_JOINER) {
      open = undefined;
      continue;
    }
    const level = levels[index] ?? 0;
    const wanted = facing(given, level);
    // An accent is placed by the font of its letter.
    const isAccent = /\p{M}/u.test(wanted) && open?.font.hasGlyphForCodePoint(wanted.codePointAt(0) ?? 0);
    const own = isAccent ? open?.font : fontFor(wanted, style, japanese);
    const font = own ?? fontFor('?', style, japanese);
    if (!font) throw new Error('The label fonts are damaged');
    const character = own ? wanted : '?';
    const isAlone = standsAlone(character, level);
    if (!isAlone && open?.font === font && open.level === level) open.text += character;
    else stretches.push((open = { text: character, font, level }));
    if (isAlone) open = undefined;
  }
  return stretches.map(pieceOf);
}

const thai = new Intl.Segmenter('th', { granularity: 'word' });

/** Thai has no spaces, so a dictionary says where its words end. */
const unbreakable = (word: string): string[] =>
  /\p{sc=Thai}/u.test(word) ? Array.from(thai.segment(word), ({ segment }) => segment) : [word];

export function wordsOf(runs: readonly NameRun[], bold: boolean): Word[] {
  const japanese = runs.some((run) => KANA.test(run.text));
  const lettered = runs.map(({ text, italic }) => ({ text: lettering(text), italic }));
  const levels = levelsOf(lettered.map(({ text }) => text).join(''));
  const words: Word[] = [];
  let runStart = 0;
  for (const { text, italic } of lettered) {
    for (const { 1: gap = '', 2: whole = '', index } of text.matchAll(WORD)) {
      let space = gap ? { width: SPACE_WIDTH, level: levels[runStart + index] ?? 0 } : undefined;
      let at = runStart + index + gap.length;
      for (const word of unbreakable(whole)) {
        words.push(wordOf(piecesOf(word, levels.subarray(at), { bold, italic }, japanese), space));
        [space, at] = [undefined, at + word.length];
      }
    }
    runStart += text.length;
  }
  return words;
}

/** It ends the line in the direction of its outermost text. */
export function ellipsisAfter(line: Word[]): Word {
  const level = Math.min(...line.flatMap(({ pieces }) => pieces.map((piece) => piece.level)));
  return wordOf(piecesOf('…', [level], PLAIN, false));
}

/** A word as separate letters, for when it is wider than a line. */
export function lettersOf(word: Word): Word[] {
  return word.pieces
    .flatMap((piece) => (piece.text.match(LETTER) ?? []).map((text) => pieceOf({ ...piece, text })))
    .map((piece, index) => wordOf([piece], index === 0 ? word.space : undefined));
}

/** What is left of a word, if anything, with its letters still joined. */
export function withoutLastLetter({ pieces, space }: Word): Word[] {
  const kept = pieces.flatMap((piece, index) => {
    if (index < pieces.length - 1) return piece;
    const text = piece.text.match(LETTER)?.slice(0, -1).join('');
    return text ? pieceOf({ ...piece, text }) : [];
  });
  return kept.length > 0 ? [wordOf(kept, space)] : [];
}
