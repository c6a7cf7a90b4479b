import { wordsOf } from '../search-terms';
import { splitCultivar } from '../parse-name';
import type { Listed } from './candidates';
import { type Catalogue, commonNamesOf } from './catalogue';
import { shortenings, withoutBrackets } from './label-text';
import { doubtful, isFound, type Match, NO_MATCH, onlyOne, readingsOf, settled } from './match';
import { cultivarsLike } from './slips';
import { keyOf, looseKeyOf, singular } from './taxon';

const cropSet = (names: string): ReadonlySet<string> => new Set(names.split(',').map(looseKeyOf));

/** Crops of several species, none of which is the usual one. Model-compiled. */
const OF_NO_ONE_SPECIES = cropSet('bean, squash, winter squash, pumpkin, melon, gourd, currant');
/** Crops that mean one species, though packets use the word for cultivars of others too. Model-compiled. */
const OF_SEVERAL_SPECIES = cropSet(
  `kale, cabbage, mustard, basil, mint, thyme, sage, pepper, hot pepper, chilli, chili, chile, chilli pepper,
   chili pepper, cress, rocket, arugula, cherry, plum, grape, blueberry, marigold, poppy, lavender, daisy, jasmine`,
);

const lastWordOf = (name: string): string => singular(wordsOf(name).at(-1) ?? '');

/** A watermelon may be sold as a melon, but a sweet pea never as a pea. */
function isKindOf(variety: Listed, crop: string, plain: readonly Listed[]): boolean {
  const names = commonNamesOf(variety).map((name) => looseKeyOf(splitCultivar(name).before));
  if (names.includes(looseKeyOf(crop))) return true;
  if (isSeveral(crop)) return names.some((name) => name.endsWith(lastWordOf(crop)));
  return plain.some((each) => each.genus === variety.genus);
}

const isSeveral = (crop: string): boolean =>
  OF_NO_ONE_SPECIES.has(looseKeyOf(crop)) || OF_SEVERAL_SPECIES.has(looseKeyOf(crop));

/** What the crop may be: first those that share a word with the cultivar, then the usual one. */
function speciesOf(crop: string, cultivar: string, catalogue: Catalogue): Listed[] {
  const words = new Set(wordsOf(cultivar));
  const isHinted = (variety: Listed): boolean => wordsOf(variety.commonName).some((word) => words.has(word));
  const kinds = catalogue.kindsOf(lastWordOf(crop));
  return [...kinds.filter(isHinted), ...catalogue.called(crop), ...kinds];
}

function matchPlain(crop: string, catalogue: Catalogue): Match {
  return OF_NO_ONE_SPECIES.has(looseKeyOf(crop))
    ? doubtful(speciesOf(crop, '', catalogue))
    : onlyOne(catalogue.called(crop));
}

/** A cultivar of the crop that the catalogue has, or a kind of it that stands where a cultivar would. */
function matchKnown(crop: string, cultivar: string, catalogue: Catalogue): Match {
  if (looseKeyOf(crop) === looseKeyOf(cultivar)) return matchPlain(crop, catalogue);
  const plain = catalogue.called(crop);
  const isKind = (variety: Listed): boolean => isKindOf(variety, crop, plain);
  const cultivars = catalogue.cultivarsCalled(cultivar).filter(isKind);
  const kinds = [...catalogue.called(`${cultivar} ${crop}`), ...catalogue.called(cultivar)].filter(isKind);
  return onlyOne(cultivars.length > 0 ? cultivars : [...new Set(kinds)]);
}

function matchCultivar(crop: string, cultivar: string, catalogue: Catalogue): Match {
  const known = matchKnown(crop, cultivar, catalogue);
  const plain = catalogue.called(crop);
  if (isFound(known) || (plain.length === 0 && !isSeveral(crop))) return known;

  const named = (variety: Listed): ReturnType<Catalogue['byName']> =>
    catalogue.byName({ ...variety, cultivar }, variety.commonName);
  const kin = catalogue.cultivarsOf(plain[0]?.genus ?? '').filter((each) => isKindOf(each, crop, plain));
  const slips = cultivarsLike(cultivar, kin);
  const species = isSeveral(crop) ? speciesOf(crop, cultivar, catalogue) : plain;
  const [only] = species;
  const isSure = only && !only.cultivar && !isSeveral(crop) && species.length === 1 && slips.length === 0;
  return isSure ? settled(named(only)) : doubtful([...slips, ...species.map(named)]);
}

/** Lists in alphabetical order write `Potato, sweet`; and `Beans, lima bush` is a lima bean. */
function spellingsOf(text: string): string[] {
  const [head = '', ...qualifiers] = text.split(/, ?/);
  const turned = qualifiers.length > 0 ? shortenings(qualifiers.join(' ')).map((each) => `${each} ${head}`.trim()) : [];
  return [text, ...turned, ...shortenings(text).slice(1)];
}

/** An apple tree is an apple, but a tulip tree is no tulip, and a potato vine no potato. */
function mayNameAnother(text: string, crop: string, { taxon }: Match): boolean {
  const dropped = text.startsWith(`${crop} `) ? text.slice(crop.length) : '';
  const isWoody = taxon !== undefined && /^(?:tree|fruit|shrub)$/.test(taxon.plantType ?? '');
  return !isWoody && /\b(?:tree|vine|bush|shrub|root|leaf|flower|lavender|lilac|violet)s?\b/i.test(dropped);
}

/** Matches text that is a common name from end to end, but for remarks on size or colour. */
export function matchCommonName(text: string, columnCultivar: string, catalogue: Catalogue): Match {
  const { before, cultivar: quoted } = splitCultivar(withoutBrackets(text));
  const cultivar = quoted ?? columnCultivar;
  const spellings = spellingsOf(before);
  for (const crop of spellings) {
    // In `Tomato Black Giant` the last words may be a cultivar, and not a description.
    if (before.startsWith(`${crop} `) && isFound(matchParts(before, catalogue, true))) return NO_MATCH;
    const match = cultivar ? matchCultivar(crop, cultivar, catalogue) : matchPlain(crop, catalogue);
    if (isFound(match)) return mayNameAnother(before, crop, match) ? doubtful(readingsOf(match)) : match;
  }
  return NO_MATCH;
}

/** Each way to read the words as a crop with something after it or before it, the longest crop first. */
function* splitsOf(text: string): Generator<{ crop: string; rest: string; cropIsFirst: boolean }> {
  const words = text.split(/[ ,:]+(?:[-–] )?/).filter(Boolean);
  for (let size = Math.min(words.length - 1, 4); size > 0; size--) {
    yield { crop: words.slice(0, size).join(' '), rest: words.slice(size).join(' '), cropIsFirst: true };
    yield { crop: words.slice(-size).join(' '), rest: words.slice(0, -size).join(' '), cropIsFirst: false };
  }
}

/**
 * Matches a crop beside words with no quotes. They settle it only as a cultivar that the catalogue has, since they may
 * be a nickname, or make it another plant altogether.
 */
export function matchParts(text: string, catalogue: Catalogue, onlyKnown = false): Match {
  const splits = [...splitsOf(withoutBrackets(text))].filter(
    ({ crop }) => catalogue.called(crop).length > 0 || isSeveral(crop),
  );
  for (const { crop, rest } of splits) {
    for (const cultivar of shortenings(rest).filter(Boolean)) {
      const known = matchKnown(crop, cultivar, catalogue);
      if (isFound(known)) return known;
    }
  }
  if (onlyKnown) return NO_MATCH;
  return doubtful(
    splits.flatMap(({ crop, rest, cropIsFirst }) => {
      const plain = readingsOf(matchPlain(crop, catalogue));
      const isCultivar =
        cropIsFirst &&
        /^\p{Lu}/u.test(rest) &&
        !plain.some((each) => each.cultivar || keyOf(each.species) === keyOf(rest));
      return isCultivar ? [...readingsOf(matchCultivar(crop, rest, catalogue)), ...plain] : plain;
    }),
  );
}
