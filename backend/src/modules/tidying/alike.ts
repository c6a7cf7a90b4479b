import { groupBy } from '../../contract/groups';
import { wordsOf } from '../taxonomy/search-terms';

/** Ways to say that nobody knows, in the languages of the headings. Model-compiled. */
const NOT_KNOWN =
  /^(?:unknown|not known|dont know|not sure|n a|na|none|unbekannt|inconnue?|desconocid[oa]|desconhecid[oa]|onbekend)$/;
const SHORTEST_SLIPPED = 5;

/** Two names that are a slip apart share one of these. Numbers, short words and first letters differ on purpose. */
function keysOf(name: string): string[] {
  const words = wordsOf(name);
  const plain = words.join(' ');
  if (!plain) return /^[\p{P} ]+$/u.test(name) ? ['?'] : [];
  return NOT_KNOWN.test(plain) ? ['?', ...slipsOf(words)] : slipsOf(words);
}

function slipsOf(words: string[]): string[] {
  const shortened = words.flatMap((word, at) =>
    word.length < SHORTEST_SLIPPED || /\d/.test(word)
      ? []
      : [...word].slice(1).map((_, cut) => words.with(at, word.slice(0, cut + 1) + word.slice(cut + 2))),
  );
  return [words, ...shortened].map((each) => each.join(' ').replace(/(?<!\d) | (?!\d)/g, ''));
}

/** The sets of two or more whose names seem to be of one thing, each in the order given. */
export function groupAlike<T extends { name: string }>(named: readonly T[]): T[][] {
  const leaders = named.map((_, at) => at);
  const leaderOf = (at: number): number => {
    while (leaders[at] !== at) at = leaders[at] ?? at;
    return at;
  };
  const firstWith = new Map<string, number>();
  for (const [at, { name }] of named.entries()) {
    for (const key of keysOf(name)) {
      const other = firstWith.get(key);
      if (other === undefined) firstWith.set(key, at);
      else leaders[leaderOf(at)] = leaderOf(other);
    }
  }
  const groups = groupBy([...named.entries()], ([at]) => String(leaderOf(at)));
  return [...groups.values()].filter((group) => group.length > 1).map((group) => group.map(([, each]) => each));
}
