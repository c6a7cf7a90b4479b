import { distance } from 'fastest-levenshtein';
import { UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import { wordsOf } from '../search-terms';
import type { Listed } from './candidates';
import type { Catalogue } from './catalogue';
import { keyOf, looseKeyOf } from './taxon';

const sorted = (word: string): string => [...word].sort().join('');

/** Two letters swapped are one slip, though they take two edits. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && a.length === b.length && sorted(a) === sorted(b) ? 1 : edits;
}

/** The words within so many slips, the nearest first. */
function near(typed: string, words: Iterable<string>, most: number): string[] {
  const found = new Map<string, number>();
  for (const word of words) {
    const slips = Math.abs(word.length - typed.length) > most ? Infinity : slipsBetween(word, typed);
    if (slips <= most) found.set(word, slips);
  }
  return [...found].sort((a, b) => a[1] - b[1]).map(([word]) => word);
}

/** Real genera can be close (Verbena, Verbesina), so most must also share their epithet with the one they resemble. */
export function generaLike(genus: string, species: string, catalogue: Catalogue): string[] {
  const typed = keyOf(genus);
  const { length } = typed;
  // People get the first letter right: Globularia is not Lobularia.
  const within = (genera: Iterable<string>, most: number): string[] =>
    near(
      typed,
      [...genera].filter((each) => each[0] === typed[0]),
      most,
    );
  if (species === UNKNOWN_SPECIES)
    return length < 6 ? [] : within(catalogue.genera, length < 10 ? 1 : length < 12 ? 2 : 3);
  const namesakes = within(catalogue.generaWith(species), length < 7 ? 1 : length < 11 ? 2 : 3);
  return namesakes.length > 0 || length < 9 ? namesakes : within(catalogue.genera, 1);
}

const stemOf = (epithet: string): string => epithet.replace(/(?:us|um|a)$/, 'a').replace(/(?:is|e)$/, 'e');

/** `album` for `alba`: no genus has both, so this is no slip but the same name. */
export function inOtherGender(genus: string, species: string, catalogue: Catalogue): string | undefined {
  const stem = stemOf(keyOf(species));
  return catalogue.epithetsOf(genus).find((epithet) => stemOf(epithet) === stem);
}

export function epithetsLike(genus: string, species: string, catalogue: Catalogue): string[] {
  const typed = keyOf(species);
  // The first letters carry the meaning: `macrantha` is not `micrantha`, nor `biflora` `triflora`.
  const beginsAlike = (epithet: string): boolean =>
    epithet.slice(0, 2) === typed.slice(0, 2) || epithet.charAt(0) + epithet.slice(2) === typed;
  const alike = catalogue.epithetsOf(genus).filter(beginsAlike);
  return near(typed, alike, typed.replace(/ens(?:is|e)$/, '').length < 8 ? 1 : 2);
}

/** The varieties whose genus, or a word of whose common name, is a slip away from the word. */
export function kindsLike(word: string, known: readonly Listed[]): Listed[] {
  const typed = keyOf(word);
  if (typed.length < 5) return [];
  return known.filter(({ genus, commonName }) => near(typed, wordsOf(`${genus} ${commonName}`), 1).length > 0);
}

/** Short names and numbered ones differ by a letter on purpose. */
export function cultivarsLike(cultivar: string, known: readonly Listed[]): Listed[] {
  const typed = looseKeyOf(cultivar);
  if (typed.length < 7 || /\d/.test(typed)) return [];
  return known.filter((each) => near(typed, [looseKeyOf(each.cultivar ?? '')], 1).length > 0);
}
