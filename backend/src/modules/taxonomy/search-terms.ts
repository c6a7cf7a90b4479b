import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import { allLocalNames, calledOf } from './local-names';
import type { PlantVariety } from './variety.entity';

const LONGEST_WORD = 60;

/** Folded words of letters and digits only, which makes them safe inside a `tsquery` or a LIKE pattern. */
export function wordsOf(text: string): string[] {
  const words =
    foldText(text)
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words.map((word) => [...word].slice(0, LONGEST_WORD).join(''));
}

type Named = Pick<PlantVariety, 'subspecies' | 'cultivarName' | 'primaryCommonName'>;

/**
 * What makes a variety the same as another of its species: the cultivar, or without one the common name, since one
 * species can be several crops.
 */
export function varietyKeyOf({ subspecies, cultivarName, primaryCommonName }: Named): string {
  return [subspecies, cultivarName, cultivarName ? '' : primaryCommonName]
    .map((part) => foldText(part ?? ''))
    .join('|');
}

/** How likely a variety is to be the one meant, before any word is compared. */
function baseRank({ origin, popularity, cultivarName, subspecies }: PlantVariety): number {
  const base = { starter: 20 + popularity * 8, member: 36, checklist: 0 }[origin];
  return base - (cultivarName ? 12 : 0) - (subspecies ? 1 : 0);
}

export interface IndexColumns {
  nameKey: string;
  /** Each name between bars, the common name first: `|tomato|solanum lycopersicum|…`. The folded text follows,
   * and then the names in other languages, between semicolons. */
  searchText: string;
  /** A word that is only in another language has a position, and so a weight: `'word':A` finds only the others. */
  searchWords: string;
  searchRank: number;
}

function englishWordsOf(variety: PlantVariety): string[] {
  const common = [variety.primaryCommonName, ...variety.alternativeNames].map(wordsOf);
  // `sweetcorn` finds `Sweet corn`.
  const joined = common.filter((words) => words.length === 2).map((words) => words.join(''));
  return [...new Set([...namesOf(variety).flatMap(wordsOf), ...joined])];
}

export const localNamesOf = (variety: PlantVariety): string[] =>
  variety.origin === 'checklist' ? [] : allLocalNames(calledOf(variety));

export const searchWordsOf = (variety: PlantVariety): string[] => [
  ...new Set([...englishWordsOf(variety), ...localNamesOf(variety).flatMap(wordsOf)]),
];

function phrasesBetween(mark: string, names: string[]): string {
  const phrases = new Set([...names.map((name) => wordsOf(name).join(' ')), ...names.map(foldText)]);
  return names.length > 0 ? mark + [...phrases].join(mark) + mark : '';
}

function namesOf(variety: PlantVariety): string[] {
  const { primaryCommonName, alternativeNames, synonyms, cultivarName } = variety;
  const botanical = formatName(nameOfVariety(variety));
  return [
    primaryCommonName,
    ...alternativeNames,
    botanical,
    botanical.replaceAll('×', ''),
    ...synonyms,
    cultivarName ?? '',
  ];
}

export function indexColumnsOf(variety: PlantVariety): IndexColumns {
  const english = new Set(englishWordsOf(variety));
  return {
    nameKey: varietyKeyOf(variety),
    searchText: phrasesBetween('|', namesOf(variety)) + phrasesBetween(';', localNamesOf(variety)),
    searchWords: searchWordsOf(variety)
      .map((word) => (english.has(word) ? `'${word}'` : `'${word}':1`))
      .join(' '),
    searchRank: baseRank(variety),
  };
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every word that is one slip away: a letter dropped, added, changed, or swapped with the next. */
export function oneEditFrom(word: string): string[] {
  const letters = [...word];
  const edits = new Set<string>();
  for (let at = 0; at <= letters.length; at++) {
    const head = letters.slice(0, at).join('');
    const [here = '', next = '', ...tail] = letters.slice(at);
    const rest = tail.join('');
    edits.add(head + next + rest).add(head + next + here + rest);
    for (const letter of ALPHABET) edits.add(head + letter + next + rest).add(head + letter + here + next + rest);
  }
  edits.delete(word);
  return [...edits];
}
