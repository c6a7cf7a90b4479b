import type { Catalogue } from './catalogue';
import { spellOut } from './label-text';
import { doubtful, type Hints, isFound, type Match, NO_MATCH, readingsOf } from './match';
import { matchName } from './match-name';
import type { Taxon } from './taxon';

/** The names that one plant is given. Each is empty where there is none. */
export interface RowNames {
  /** Those that are said to be botanical. */
  stated: string[];
  genus: string;
  /** The genus with any lower rank, for a row that has no species. */
  genusAlone: string;
  common: string;
  own: string;
  cultivar: string;
}

export interface Doubt {
  text: string;
  candidates: Taxon[];
  /** The collection has said what it means, and the row has that variety or none. */
  isAnswered?: boolean;
}

export interface RowMatch {
  taxon: Taxon | undefined;
  doubt?: Doubt | undefined;
}

/** Thousands of rows have the same few names. */
const remembered = new WeakMap<Catalogue, Map<string, Match>>();

function matchOnce(text: string, hints: Hints, catalogue: Catalogue): Match {
  const matches = remembered.get(catalogue) ?? new Map<string, Match>();
  const key = JSON.stringify([text, hints]);
  const match = matches.get(key) ?? matchName(text, hints, catalogue);
  remembered.set(catalogue, matches.set(key, isFound(match) ? match : NO_MATCH));
  return match;
}

/** The first name that says anything decides, unless it is no botanical one and a later one is surer. */
export function matchRow(names: RowNames, catalogue: Catalogue): RowMatch {
  const { stated, genus, common, own, cultivar } = names;
  // Under an orchid genus, a name that has a clone is a grex and no nickname.
  const hasClone = /^\p{Lu}[^.'‘(]+ ['‘]\p{L}/u.test(own) && namesOrchid(genus, catalogue);
  const readings: Array<[text: string, isBotanical: boolean]> = [
    ...stated.map((text): [string, boolean] => [text, true]),
    [genus ? '' : common, false],
    [own, false],
    [hasClone && !repeats(own, genus) ? `${genus} ${own}` : '', true],
  ];
  let doubt: Doubt | undefined;
  for (const [text, isBotanical] of readings) {
    if (!text || (doubt && isBotanical)) continue;
    const hints = { isBotanical, genus, cultivar, commonName: text === common ? '' : common };
    const { taxon, candidates } = matchOnce(text, hints, catalogue);
    // Beside a genus, a name of one's own counts only if it is of a genus too: `Daisy` may be an orchid.
    if (genus && !isBotanical && !isOfSomeGenus(text, taxon ?? candidates[0], genus)) continue;
    if (taxon) return { taxon };
    if (candidates.length === 0) continue;
    doubt ??= { text: withCultivar(text, cultivar), candidates };
    if (isBotanical) break;
  }
  return doubt || !names.genusAlone ? { taxon: undefined, doubt } : matchGenusAlone(names, catalogue);
}

/** A clone, a cross or an abbreviation. */
const LABEL_MARKS = /(?:^|[ (])['‘]\p{L}| [x×] |^\p{L}+\. ?\p{L}/u;

/** A nickname leaves the genus as all that is known. A label that could not be read says more, and is asked about. */
function matchGenusAlone({ genus, genusAlone, common, own, cultivar }: RowNames, catalogue: Catalogue): RowMatch {
  const read = (text: string): Match =>
    matchOnce(text, { isBotanical: true, genus, cultivar, commonName: common }, catalogue);
  const match = read(genusAlone);
  if (!isFound(match)) return { taxon: undefined };
  if (!cultivar && LABEL_MARKS.test(own)) {
    const rest = own.replace(repeats(own, genus) ? /^\S+/ : /^\p{L}+\./u, '');
    const { candidates } = doubtful([read(`${genus} ${rest}`), match].flatMap(readingsOf));
    return { taxon: undefined, doubt: { text: `${genus}: ${own}`, candidates } };
  }
  const { taxon, candidates } = match;
  return taxon ? { taxon } : { taxon, doubt: { text: withCultivar(genusAlone, cultivar), candidates } };
}

const withCultivar = (text: string, cultivar: string): string =>
  cultivar && !text.includes(cultivar) ? `${text} '${cultivar}'` : text;

const start = (name = ''): string => name.slice(0, 4).toLowerCase();
/** The name begins with the genus, in whatever spelling. */
const repeats = (name: string, genus: string): boolean => start(name) === start(genus);

const namesOrchid = (genus: string, catalogue: Catalogue): boolean =>
  catalogue.isOrchid(spellOut(genus, '', catalogue));

function isOfSomeGenus(text: string, taxon: Taxon | undefined, genus: string): boolean {
  return /^\p{L}+\./u.test(text) || [text, genus].some((name) => start(name) === start(taxon?.genus));
}
