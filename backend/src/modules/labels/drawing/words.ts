import type { Font } from 'fontkit';
import { LRUCache } from 'lru-cache';
import type { NameRun } from '../../../contract/botanical-name';
import { fontFor, type Style } from './fonts';

/** Text in one font. Widths are in ems. */
export interface Piece {
  text: string;
  font: Font;
  width: number;
}

/** What stays together on a line, if it can. */
export interface Word {
  pieces: Piece[];
  width: number;
  spaceBefore: boolean;
}

export const SPACE_WIDTH = 0.26;

const PLAIN: Style = { bold: false, italic: false };
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A line may break after a space or hyphen, and around any Chinese or Japanese character but before closing punctuation. */
const WORD =
  /( ?)([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][ー、。，）」]*|[^ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]+-?|-)/gu;

/** More accents than this on one letter would pile up into the line above. */
const PILED_ACCENTS = /(\p{M}{2})\p{M}+/gu;
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u{20e3}]/gu;

/** Leaves out what is not lettering: control and direction characters, and emoji. The signs of the sexes stay. */
function lettering(text: string): string {
  return text
    .normalize('NFC')
    .replace(EMOJI, (sign) => ('♀♂'.includes(sign) ? sign : ''))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(PILED_ACCENTS, '$1')
    .replace(/[\p{Cc}\s]+/gu, ' ');
}

/** The characters that no font has. They are printed as question marks. */
export function missingCharacters(text: string): string[] {
  return [...new Set(lettering(text))].filter((character) => !fontFor(character, PLAIN, false));
}

const widths = new LRUCache<string, number>({ max: 5000 });

function pieceOf(text: string, font: Font): Piece {
  const key = `${font.postscriptName} ${text}`;
  const width = widths.get(key) ?? font.layout(text).advanceWidth / font.unitsPerEm;
  widths.set(key, width);
  return { text, font, width };
}

export function wordOf(pieces: Piece[], spaceBefore: boolean): Word {
  return { pieces, spaceBefore, width: pieces.reduce((sum, piece) => sum + piece.width, 0) };
}

export function piecesOf(text: string, style: Style = PLAIN, japanese = false): Piece[] {
  const stretches: Array<{ text: string; font: Font }> = [];
  for (const wanted of text) {
    const last = stretches.at(-1);
    // An accent is placed by the font of its letter.
    const isAccent = last && /\p{M}/u.test(wanted) && last.font.hasGlyphForCodePoint(wanted.codePointAt(0) ?? 0);
    const own = isAccent ? last.font : fontFor(wanted, style, japanese);
    const font = own ?? fontFor('?', style, japanese);
    if (!font) throw new Error('The label fonts are damaged');
    const character = own ? wanted : '?';
    if (last?.font === font) last.text += character;
    else stretches.push({ text: character, font });
  }
  return stretches.map((stretch) => pieceOf(stretch.text, stretch.font));
}

export function wordsOf(runs: readonly NameRun[], bold: boolean): Word[] {
  const japanese = runs.some((run) => KANA.test(run.text));
  return runs.flatMap(({ text, italic }) =>
    [...lettering(text).matchAll(WORD)].map(([, space, word = '']) =>
      wordOf(piecesOf(word, { bold, italic }, japanese), space !== ''),
    ),
  );
}

/** A word as separate letters, for when it is wider than a line. */
export function lettersOf(word: Word): Word[] {
  return word.pieces
    .flatMap(({ text, font }) => (text.match(/.\p{M}*/gu) ?? []).map((letter) => pieceOf(letter, font)))
    .map((piece, index) => wordOf([piece], index === 0 && word.spaceBefore));
}
