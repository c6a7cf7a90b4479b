import { IMPORT_FIELDS, type ImportField } from '../../contract/imports';
import { foldText } from '../../contract/text';
import { oneEditFrom } from '../taxonomy/search-terms';
import { HEADING_WORDS, QUALIFIERS } from './heading-words';

export interface HeadingMatch {
  field: ImportField;
  /** Of several columns that claim a field, the lowest rank has it. */
  rank: number;
}

/** At the end, `DE` means German. */
const SMALL_WORDS = /\b(?:of|the|and|de(?! *$)|del|la|du|d|da|do|der|van|s|di)\b/g;
const LONGEST_HEADING = 80;
const INEXACT = 100;

const wordsOf = (heading: string): string[] =>
  foldText(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[º°]/g, ''))
    .replaceAll('ł', 'l')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(SMALL_WORDS, '')
    .match(/\S+/g) ?? [];

const keyOf = (heading: string): string => wordsOf(heading).join('');
const QUALIFYING = new Set(QUALIFIERS.split(/\s+/));

const KNOWN = new Map(
  IMPORT_FIELDS.flatMap((field) =>
    HEADING_WORDS[field].split(',').map((words, rank) => [keyOf(words), { field, rank }] as const),
  ),
);

const unqualified = (part: string): HeadingMatch | undefined =>
  KNOWN.get(keyOf(part)) ??
  KNOWN.get(
    wordsOf(part)
      .filter((word) => !QUALIFYING.has(word))
      .join(''),
  );

/** Known as it stands, or without a qualifier or a remark in brackets, or by one side of a slash. */
export function fieldOfHeading(heading: string): HeadingMatch | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const words = wordsOf(heading);
  const exact = KNOWN.get(words.join(''));
  if (exact) return exact;
  const parts = heading.replace(/[([].*/s, '').split(/[/&]/);
  // `Name (Latin)` is the Latin name.
  const match = KNOWN.get(words.toReversed().join('')) ?? parts.flatMap((part) => unqualified(part) ?? [])[0];
  const isEnglish = words.some((word) => /^en(?:g|glish)?$/.test(word));
  return match && { field: match.field, rank: match.rank + (isEnglish ? INEXACT / 2 : INEXACT) };
}

/** As `fieldOfHeading`, forgiving one slip in a long word. */
export function fieldOfMisspeltHeading(heading: string): HeadingMatch | undefined {
  const key = keyOf(heading.slice(0, LONGEST_HEADING));
  const exact = fieldOfHeading(heading);
  if (exact || key.length < 7 || key.length > 25) return exact;
  const match = oneEditFrom(key).flatMap((word) => (word.length >= 7 && KNOWN.get(word)) || [])[0];
  return match && { field: match.field, rank: match.rank + 2 * INEXACT };
}
