import { UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import { foldText } from '../../../contract/text';
import { DESCRIPTIONS } from '../name-clues';
import type { Catalogue } from './catalogue';
import { AWARD, ORCHID_ABBREVIATIONS } from './orchids';
import { generaLike } from './slips';
import { keyOf } from './taxon';

/** It looks like an epithet, but begins a name in someone's memory. */
const IN_MEMORY = / memoria (?:['‘]([^'’]+)['’]|(\p{Lu}))/u;

/** Takes out what is never part of a name, and writes every cross with `×`. */
export function tidyLabel(text: string): string {
  return text
    .replace(/[*?†®™]/g, ' ')
    .replace(AWARD, ' ')
    .replace(/-(?=hybr)/i, ' ')
    .replace(IN_MEMORY, ' Memoria $1$2')
    .replace(/ (?:xx?|[Хх])\.?(?= |$)|×/gi, ' × ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Remarks in brackets, and a hybrid's parents, even where the bracket is never closed. */
export const withoutBrackets = (text: string): string =>
  text
    .replace(/\([^()]*\)/g, ' ')
    .replace(/\(.*/, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A size, a colour or the like. */
export const describes = (word: string): boolean =>
  foldText(word)
    .split(/[^\p{L}\p{N}]+/u)
    .every((part) => part === '' || /^\d/.test(part) || DESCRIPTIONS.has(part));

/** The words, and then without one more trailing description each time. */
export function shortenings(text: string): string[] {
  const words = text.split(' ');
  const texts = [text];
  while (words.length > 0 && describes(words.pop() ?? '')) texts.push(words.join(' '));
  return texts;
}

function abbreviates(short: string, genus: string): boolean {
  let at = -1;
  return short[0] === genus[0] && [...short].every((letter) => (at = genus.indexOf(letter, at + 1)) >= 0);
}

/** Spells out an abbreviated genus, by the genus that the row gives or by what orchid growers mean by it. */
export function spellOut(text: string, rowGenus: string, catalogue: Catalogue): string {
  const [, word = '', dot, rest = ''] = /^([A-Za-z]{1,8})(?:(\.)\.* ?| |$)(.*)$/.exec(text) ?? [];
  const short = word.toLowerCase();
  const usual = ORCHID_ABBREVIATIONS.get(short);
  // Without its full stop, `Pot` or `Max` is a word.
  if (!dot && !(usual && /^(?:p[ah].*|[^aeiouy]{3,})$/.test(short))) return text;
  const isWhole = /^\p{L}+$/u.test(rowGenus) && !ORCHID_ABBREVIATIONS.has(keyOf(rowGenus));
  const fits = isWhole && abbreviates(short, keyOf(rowGenus));
  const genus =
    fits && (catalogue.isGenus(rowGenus) || !usual || isOtherGenus(rowGenus, usual, catalogue)) ? rowGenus : usual;
  return genus ? `${genus} ${rest}`.trim() : text;
}

/** A row's genus that the catalogue lacks is mostly the usual one, misspelt. */
function isOtherGenus(genus: string, usual: string, catalogue: Catalogue): boolean {
  const isAlike = generaLike(genus, UNKNOWN_SPECIES, catalogue).includes(keyOf(usual));
  return !isAlike && keyOf(genus).slice(0, 4) !== keyOf(usual).slice(0, 4);
}
