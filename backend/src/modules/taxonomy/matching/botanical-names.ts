import { type BotanicalName, UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import { EVERYDAY_WORDS, LATIN_EPITHET, LATIN_GENUS, PLAINLY_LATIN } from '../name-clues';
import { parseBotanicalName, type ParsedName, splitCultivar } from '../parse-name';
import type { Listed } from './candidates';
import type { Catalogue } from './catalogue';
import { describes, shortenings, withoutBrackets } from './label-text';
import { doubtful, type Hints, isFound, type Match, NO_MATCH, onlyOne, readingsOf, settled } from './match';
import { ORCHID_ENDING } from './orchids';
import { cultivarsLike, epithetsLike, generaLike, inOtherGender } from './slips';
import { keyOf } from './taxon';

const OWN_KIND = / × (?:sib(?:ling)?|self)\b.*/i;
const GROUP = /(?:^|[ (])((?:\p{Lu}[\p{L}']+ )*\p{Lu}[\p{L}']+)[ -]([Gg]r(?:oup|uppe|oep|oupe)|[Hh]yb(?:rid)?s)\b/u;
const SIZE = / (?:\d+\.\d+|[\d.]+ ?(?:cm|mm|in|inch))(?: pot)?$/;
const HYBRIDS = /\bhyb(?:rids?|s)?\b/i;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const hasEpithet = ({ genus, species }: BotanicalName, catalogue: Catalogue): boolean =>
  catalogue.epithetsOf(genus).includes(keyOf(species));
const isOrchid = (genus: string, catalogue: Catalogue): boolean =>
  catalogue.isOrchid(genus) || (!catalogue.isGenus(genus) && ORCHID_ENDING.test(genus));

/** Looks up a name whose parts are all clear, and doubts one that is a slip away from a known one. */
function lookUp(name: BotanicalName, { commonName }: Hints, catalogue: Catalogue): Match {
  const { genus, species, subspecies, cultivar } = name;
  const asWritten = catalogue.byName(name, commonName);
  if (asWritten?.id) return settled(asWritten);

  if (species !== UNKNOWN_SPECIES && !hasEpithet(name, catalogue)) {
    const withEpithet = (epithet: string): Match => lookUp({ ...name, species: epithet }, {}, catalogue);
    const same = inOtherGender(genus, species, catalogue);
    if (same) return withEpithet(same);
    const slips = epithetsLike(genus, species, catalogue).map(withEpithet).flatMap(readingsOf);
    return slips.length > 0 ? doubtful([...slips.slice(0, 3), asWritten]) : settled(asWritten);
  }
  if (!cultivar || subspecies) return settled(asWritten);

  // A cultivar's name is used once in a genus, except for old Latin ones such as 'Alba'.
  const tellsSpecies = species === UNKNOWN_SPECIES && (cultivar.includes(' ') || !PLAINLY_LATIN.test(cultivar));
  const kin = catalogue
    .cultivarsOf(genus)
    .filter((each) => tellsSpecies || keyOf(each.species) === keyOf(asWritten?.species ?? species));
  const known = catalogue.cultivarsCalled(cultivar).filter((each) => kin.includes(each));
  if (known.length > 0) return onlyOne(known);
  const slips = cultivarsLike(cultivar, kin);
  return slips.length > 0 ? doubtful([...slips, asWritten]) : settled(asWritten);
}

/** A known cultivar of the genus, or a common name of one of its kinds, in words that have no quotes. */
function knownByWords({ genus, species }: BotanicalName, words: string, catalogue: Catalogue): Match {
  const fits = (each: BotanicalName): boolean => species === UNKNOWN_SPECIES || keyOf(each.species) === keyOf(species);
  for (const text of shortenings(words).filter(Boolean)) {
    // `Iris white` tells its colour, and does not name 'White'.
    if (/^\p{Ll}/u.test(text) && describes(text)) break;
    const cultivars = catalogue.cultivarsCalled(text).filter((each) => catalogue.cultivarsOf(genus).includes(each));
    const kinds = [...catalogue.called(`${text} ${genus}`), ...catalogue.called(text)].filter(
      (each) => species === UNKNOWN_SPECIES && each.genus === genus,
    );
    const found = [...new Set(cultivars.some(fits) ? cultivars.filter(fits) : kinds)];
    if (found.length > 0) return onlyOne(found);
  }
  return NO_MATCH;
}

/** The plants of a genus, now or formerly, whose common name ends in the word: for `Citrus Lemons`, each lemon. */
const kindsCalled = (genus: string, word: string, catalogue: Catalogue): Listed[] =>
  catalogue
    .kindsOf(word)
    .filter((each) => [`${each.genus} `, ...each.synonyms].some((name) => name.startsWith(`${genus} `)));

/** `kurdica × pinardii`: each parent without its clone, and without the genus where that is the same. */
function formulaOf(genus: string, parents: string[], catalogue: Catalogue): string | undefined {
  const names = parents.map((parent) => {
    const { before, cultivar } = splitCultivar(` _ ${parent}`);
    const words = before.split(' ').slice(1);
    const [first = ''] = words;
    if (keyOf(first) === keyOf(genus) || (first.endsWith('.') && first[0] === genus[0])) words.shift();
    const [epithet = ''] = words;
    const isLatin = /^\p{Ll}+$/u.test(epithet) && LATIN_EPITHET.test(epithet);
    const isSpecies = isLatin || hasEpithet({ genus, species: epithet }, catalogue);
    return isSpecies ? epithet.toLowerCase() : words.join(' ') || (cultivar && `'${cultivar}'`);
  });
  return names.every(Boolean) ? names.join(' × ') : undefined;
}

/** The words after the genus, up to any cultivar. */
const wordsAfterGenus = (text: string): string =>
  splitCultivar(withoutBrackets(text)).before.replace(/^(?:[×x] )?\S+ ?(?:× ?)?/i, '');

/** An orchid hybrid is named with capitals and no quotes, and its clone means nothing without that name. */
function grexOf(name: ParsedName, words: string, catalogue: Catalogue): string | undefined {
  const [first = '', next] = words.split(' ');
  if (!/^\p{Lu}./u.test(words) || name.saysNoSpecies || /\bnoid\b/i.test(words)) return undefined;
  const isAlone = next === undefined || !/^\p{Lu}/u.test(next);
  const epithet = { genus: name.genus, species: first.toLowerCase() };
  const isKnown = hasEpithet(epithet, catalogue);
  const isLatin = PLAINLY_LATIN.test(first) || epithetsLike(epithet.genus, first, catalogue).length > 0;
  const isSpecies = name.species !== UNKNOWN_SPECIES && (isKnown || (isAlone && isLatin));
  return isSpecies ? undefined : words.replace(/ ['"].*/, '').replace(SIZE, '');
}

/** A word that is not Latin, with more that are neither an author nor a description: `Salvia hot pants`. */
const isPhrase = ({ species, remainder }: ParsedName): boolean =>
  !LATIN_EPITHET.test(species) && /^\p{Ll}{3,}(?: |$)/u.test(remainder) && !describes(remainder);

function matchInGenus(name: ParsedName, text: string, hints: Hints, catalogue: Catalogue): Match {
  const { genus } = name;
  const cultivar = name.cultivar ?? (hints.cultivar || null);
  const unplaced = { genus, species: UNKNOWN_SPECIES, subspecies: null, cultivar };
  const find = (changes: Partial<BotanicalName>, base: BotanicalName = unplaced): Match =>
    lookUp({ ...base, ...changes }, hints, catalogue);

  // A cross is none of its parents.
  const parents = withoutBrackets(text)
    .replace(/^[×x] /i, '')
    .replace(/^\S+ (?:× )?/, '')
    .split(' × ');
  if (parents.length > 1) {
    const formula = formulaOf(genus, parents, catalogue);
    return formula
      ? find({ subspecies: formula, cultivar: hints.cultivar || null })
      : doubtful(readingsOf(find({ cultivar: null })));
  }

  const words = wordsAfterGenus(text);
  const [first = ''] = words.split(' ');
  const whole = { ...name, cultivar };
  const isKnown = hasEpithet(name, catalogue);
  const grex = isOrchid(genus, catalogue) ? grexOf(name, words, catalogue) : undefined;
  const looksLikeEpithet = /^\p{Ll}/u.test(first) && LATIN_EPITHET.test(first);
  if (!cultivar && !name.subspecies && (isKnown || !looksLikeEpithet || name.species === UNKNOWN_SPECIES)) {
    const known = isKnown ? knownByWords(name, name.remainder, catalogue) : knownByWords(unplaced, words, catalogue);
    if (isFound(known)) return known;
  }
  const [, group, kind = ''] = GROUP.exec(text.replace(/^\S+ (?:Cultivars )?/, '')) ?? [];
  if (group && !name.subspecies && !cultivar) {
    const subspecies = `${group} ${/^h/i.test(kind) ? 'Hybrids' : 'Group'}`;
    return find({ subspecies }, group.startsWith(first) ? unplaced : whole);
  }
  if (grex) return find({ subspecies: grex });

  if (name.species !== UNKNOWN_SPECIES) {
    if (/^(?:aff|cf)\b/.test(name.remainder))
      return find({ subspecies: `${name.remainder.slice(0, 3).replace(/\W$/, '')}. ${name.species}` });
    const isHybrid = !cultivar && !name.subspecies && !name.species.startsWith('×') && HYBRIDS.test(name.remainder);
    const match = find(isHybrid ? { subspecies: 'Hybrids' } : {}, whole);
    const mayBeCultivar = !hints.isBotanical && isPhrase(name);
    // With a capital, a word that only looks Latin may be a cultivar or a nickname.
    const isSure =
      isKnown ||
      (!/^\p{Lu}\p{Ll}/u.test(first) && !mayBeCultivar) ||
      isOrchid(genus, catalogue) ||
      ((hints.isBotanical || genus === hints.genus) &&
        PLAINLY_LATIN.test(first) &&
        !/^\S+ \p{Lu}\p{Ll}+$/u.test(words));
    if (isSure || match.taxon?.id) return match;
    const others = [...readingsOf(find({ cultivar: cultivar ?? words })), ...readingsOf(find({ cultivar: null }))];
    const isLikely = !match.taxon || (PLAINLY_LATIN.test(first) && first === words);
    return doubtful(isLikely ? [...readingsOf(match), ...others] : mayBeCultivar ? [...others, match.taxon] : others);
  }

  const plain = find({}, whole);
  if (name.saysNoSpecies || name.subspecies || describes(words) || /\bnoid\b/i.test(words)) return plain;
  const asCultivar = /^\p{Lu}/u.test(words) && !cultivar ? find({ cultivar: words }) : NO_MATCH;
  if (hints.isBotanical && isFound(asCultivar)) return asCultivar;
  return doubtful([...kindsCalled(genus, words, catalogue), ...[asCultivar, plain].flatMap(readingsOf)]);
}

/** Matches text that begins with a genus, which may be one that the catalogue lacks or has in another spelling. */
export function matchBotanicalName(label: string, hints: Hints, catalogue: Catalogue): Match {
  // Seedlings of a plant are of its species or grex, but not of its clone.
  const text = OWN_KIND.test(label) ? splitCultivar(label.replace(OWN_KIND, '')).before : label;
  const isStated = hints.isBotanical === true || /^\p{Lu}{3,} (?:\p{Ll}|')/u.test(text);
  const isKnownGenus = (genus: string): boolean =>
    catalogue.isGenus(genus) ||
    ((isStated || genus === hints.genus || ORCHID_ENDING.test(genus)) && !EVERYDAY_WORDS.has(genus.toLowerCase()));
  const name = parseBotanicalName(withoutBrackets(text), { isKnownGenus });
  if (!name) return NO_MATCH;
  const stated = { ...hints, isBotanical: isStated };
  const match = matchInGenus(name, text, stated, catalogue);
  if (catalogue.isGenus(name.genus)) return match;

  const species = match.taxon?.species ?? name.species;
  const slips = generaLike(name.genus, species, catalogue).flatMap((genus) =>
    readingsOf(matchInGenus({ ...name, genus: capitalised(genus) }, text, stated, catalogue)).slice(0, 1),
  );
  if (slips.length > 0) return doubtful([...slips.slice(0, 3), ...readingsOf(match)]);
  // An unknown word is a genus only on some evidence: a species after it, or the heading of its column.
  const isHeaded = isKnownGenus(name.genus) && (LATIN_GENUS.test(name.genus) || name.cultivar !== null);
  const isEvident = species !== UNKNOWN_SPECIES || name.saysNoSpecies === true || isHeaded;
  return isEvident ? match : NO_MATCH;
}
