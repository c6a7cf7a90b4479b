import { IMPORT_FIELDS, type ImportField } from '../../contract/imports';
import { foldText } from '../../contract/text';
import { oneEditFrom } from '../taxonomy/search-terms';
import { HEADING_WORDS } from './heading-words';

export interface HeadingMatch {
  field: ImportField;
  /** Of several columns that claim a field, the lowest rank has it. */
  rank: number;
}

const SMALL_WORDS = /\b(?:of|the|and|de|del|la|du|d|da|do|der|van|s)\b/g;
const LONGEST_HEADING = 80;
const INEXACT = 100;

const keyOf = (heading: string): string =>
  foldText(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[º°]/g, ''))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(SMALL_WORDS, '')
    .replaceAll(' ', '');

const KNOWN = new Map(
  IMPORT_FIELDS.flatMap((field) =>
    HEADING_WORDS[field].split(',').map((words, rank) => [keyOf(words), { field, rank }] as const),
  ),
);

/** Known as it stands, or without a remark in brackets, or by one side of a slash. */
export function fieldOfHeading(heading: string): HeadingMatch | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const exact = KNOWN.get(keyOf(heading));
  if (exact) return exact;
  const bare = heading.replace(/[([].*/s, '');
  const match = bare.split(/[/&]/).flatMap((part) => KNOWN.get(keyOf(part)) ?? [])[0];
  return match && { field: match.field, rank: match.rank + INEXACT };
}

/** As `fieldOfHeading`, forgiving one slip in a long word. */
export function fieldOfMisspeltHeading(heading: string): HeadingMatch | undefined {
  const key = keyOf(heading.slice(0, LONGEST_HEADING));
  const exact = fieldOfHeading(heading);
  if (exact || key.length < 7 || key.length > 25) return exact;
  const match = oneEditFrom(key).flatMap((word) => (word.length >= 7 && KNOWN.get(word)) || [])[0];
  return match && { field: match.field, rank: match.rank + 2 * INEXACT };
}
