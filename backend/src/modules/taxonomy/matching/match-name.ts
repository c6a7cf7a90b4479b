import { UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import { LATIN_GENUS } from '../name-clues';
import { splitCultivar } from '../parse-name';
import { matchBotanicalName } from './botanical-names';
import type { Catalogue } from './catalogue';
import { matchCommonName, matchParts } from './common-names';
import { shortenings, spellOut, tidyLabel, withoutBrackets } from './label-text';
import { doubtful, type Hints, isFound, type Match, NO_MATCH, readingsOf } from './match';
import { kindsLike } from './slips';
import { keyOf } from './taxon';

const LONGEST_NAME = 400;

/** `A. palmatum` may be of any genus with that initial and such a species. */
function matchInitial(text: string, hints: Hints, catalogue: Catalogue): Match {
  const [, short = '', epithet = '', rest = ''] = /^(\p{L}+)\. ?(\p{L}+)(.*)$/u.exec(text) ?? [];
  const genera = new Set(catalogue.generaWith(epithet).filter((genus) => genus.startsWith(keyOf(short))));
  return doubtful(
    [...genera].flatMap((genus) => readingsOf(matchBotanicalName(`${genus} ${epithet}${rest}`, hints, catalogue))),
  );
}

/** A known cultivar tells what a misspelt genus or crop before it may be: `Tomatoe Moneymaker`. */
function matchMisspeltKind(text: string, columnCultivar: string, catalogue: Catalogue): Match {
  const [kind = '', ...words] = withoutBrackets(text).split(' ');
  const cultivars = shortenings(words.join(' ') || columnCultivar).filter(Boolean);
  return doubtful(cultivars.flatMap((cultivar) => kindsLike(kind, catalogue.cultivarsCalled(cultivar))));
}

/** The one matcher of plant names: reads a name as it stands on a label, a packet or in a cell. */
export function matchName(typed: string, hints: Hints, catalogue: Catalogue): Match {
  if (typed.length > LONGEST_NAME) return NO_MATCH;
  const text = spellOut(tidyLabel(typed), tidyLabel(hints.genus ?? ''), catalogue);
  const cultivar = tidyLabel(hints.cultivar ?? '');
  const botanical = matchBotanicalName(text, { ...hints, cultivar }, catalogue);
  const [first = ''] = text.replace(/^[×x] /i, '').split(' ');
  const isGenus = catalogue.isGenus(first);
  const { taxon } = botanical;
  const hasSpecies = taxon !== undefined && taxon.species !== UNKNOWN_SPECIES;
  if (taxon && isGenus && (hints.isBotanical || (hasSpecies && taxon.id))) return botanical;

  const common = matchCommonName(text, cultivar, catalogue);
  // `Zinnia 'Cactus'` does not tell its species, though a zinnia is mostly one.
  const onlyGenus =
    isGenus && !splitCultivar(text).before.includes(' ') && keyOf(common.taxon?.genus ?? first) === keyOf(first);
  // Nor does `Salvia`, though shops use the word for one species.
  const isLoose = taxon?.id !== undefined && keyOf(common.taxon?.commonName ?? '') !== keyOf(first);
  if (isFound(common) && !(onlyGenus && taxon && (isLoose || !common.taxon?.id))) return common;
  if (taxon && isGenus) return botanical;

  const parts = matchParts(text, catalogue);
  if (parts.taxon && !(hints.isBotanical && hasSpecies)) return parts;
  // An unknown genus that is a common name, as in `Pothos aureum`, is more likely that.
  const beginsWithCrop = !isGenus && catalogue.called(first).length > 0;
  const isOtherSpecies =
    hasSpecies && LATIN_GENUS.test(taxon.genus) && !parts.candidates.some(({ species }) => species === taxon.species);
  if (taxon && (isOtherSpecies || !beginsWithCrop)) return botanical;
  const readings = beginsWithCrop ? [parts, botanical] : [botanical, parts];
  const guesses = [matchInitial(text, hints, catalogue), matchMisspeltKind(text, cultivar, catalogue)];
  return doubtful([...readings, ...guesses].flatMap(readingsOf));
}
