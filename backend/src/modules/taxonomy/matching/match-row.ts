import type { Catalogue } from './catalogue';
import { spellOut } from './label-text';
import { type Hints, isFound, type Match, NO_MATCH } from './match';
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
export function matchRow(
  { stated, genus, genusAlone, common, own, cultivar }: RowNames,
  catalogue: Catalogue,
): RowMatch {
  // Under an orchid genus, a name that has a clone is a grex and no nickname.
  const isGrex = /^\p{Lu}[^.'‘(]+ ['‘]\p{L}/u.test(own) && namesOrchid(genus, catalogue);
  const readings: Array<[text: string, isBotanical: boolean]> = [
    ...stated.map((text): [string, boolean] => [text, true]),
    [genus ? '' : common, false],
    [own, false],
    [isGrex ? `${genus} ${own}` : '', true],
    [genusAlone, true],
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
    doubt ??= { text: cultivar && !text.includes(cultivar) ? `${text} '${cultivar}'` : text, candidates };
    if (isBotanical) break;
  }
  return { taxon: undefined, doubt };
}

const namesOrchid = (genus: string, catalogue: Catalogue): boolean =>
  catalogue.isOrchid(spellOut(genus, '', catalogue));

function isOfSomeGenus(text: string, taxon: Taxon | undefined, genus: string): boolean {
  const start = (name = ''): string => name.slice(0, 4).toLowerCase();
  return /^\p{L}+\./u.test(text) || [text, genus].some((name) => start(name) === start(taxon?.genus));
}
