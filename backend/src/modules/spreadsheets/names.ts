import { formatName } from '../../contract/botanical-name';
import type { ImportField } from '../../contract/imports';
import { foldText } from '../../contract/text';
import type { AnsweredCatalogue } from '../imports/name-answers';
import { allLocalNames } from '../taxonomy/local-names';
import type { Catalogue } from '../taxonomy/matching/catalogue';
import { matchRow, type RowMatch } from '../taxonomy/matching/match-row';
import type { Cells } from './values';

export interface Naming extends RowMatch {
  /** Empty if the row has no name. */
  displayName: string;
  /** The name cells whose words are in neither the display name nor the variety. */
  unused: ImportField[];
}

export const NAME_FIELDS = [
  'displayName',
  'commonName',
  'botanicalName',
  'genus',
  'species',
  'subspecies',
  'cultivar',
] as const;

const PLACEHOLDER = /^(?:[-–—?.]+|```\w*|n\/?a|none|null|unknown)$/i;

const said = (cell = ''): string => (PLACEHOLDER.test(cell) ? '' : cell.replace(/\s+/g, ' '));
const unquoted = (text: string): string =>
  text
    .replace(/^cv\.? /i, '')
    .replace(/^['"‘“„](.*)['"’”“]$/, '$1')
    .trim();
const wordsIn = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]{2,}|\p{N}|\?/gu) ?? [];

/** A row of our own export spells out its variety exactly. */
export function exportedNaming(cells: Cells, catalogue: Catalogue): Naming | undefined {
  const { displayName, genus, species, subspecies, cultivar, commonName } = cells;
  if (!displayName) return undefined;
  if (NAME_FIELDS.every((field) => field === 'displayName' || !cells[field]))
    return { displayName, taxon: undefined, unused: [] };
  const taxon =
    genus &&
    species &&
    commonName &&
    catalogue.exactly({ genus, species, subspecies: subspecies || null, cultivar: cultivar || null, commonName });
  return taxon ? { displayName, taxon, unused: [] } : undefined;
}

function joinParts(genus: string, species: string, subspecies: string): string {
  // The species column may repeat the genus, whole or abbreviated.
  const [first = ''] = foldText(species).split(/[ .]/);
  const repeats = first === foldText(genus) || (/^\p{Lu}\p{L}*\./u.test(species) && first[0] === foldText(genus)[0]);
  const binomial = repeats && !/^spp?\b/i.test(species) ? species : `${genus} ${species}`;
  return `${binomial} ${/^\p{Ll}+$/u.test(subspecies) ? `var. ${subspecies}` : subspecies}`.trim();
}

export function nameRow(cells: Cells, catalogue: AnsweredCatalogue): Naming {
  const [own = '', common = '', botanical = '', genus = '', species = '', subspecies = '', quoted = ''] =
    NAME_FIELDS.map((field) => said(cells[field]));
  const cultivar = unquoted(quoted);
  const joined = genus && joinParts(genus, species, subspecies);
  const stated = [botanical, species && joined].filter(Boolean);
  const { taxon, doubt } = catalogue.withAnswer(
    matchRow({ stated, genus, genusAlone: joined, common, own, cultivar }, catalogue),
  );

  const withCultivar = (text: string): string =>
    text && cultivar && !foldText(text).includes(foldText(cultivar)) ? `${text} '${cultivar}'` : text;
  const typed =
    own ||
    (botanical || genus ? common : withCultivar(common)) ||
    withCultivar(botanical || joined || species) ||
    cultivar ||
    (cells.displayName?.match(/\p{L}/u) ? cells.displayName : '');
  // Seed lists print the genus in capitals.
  const displayName = taxon
    ? typed.replace(/^\p{Lu}{3,}(?= .*\p{Ll})/u, (word) => word.charAt(0) + word.slice(1).toLowerCase())
    : typed;

  const known = taxon ? [formatName(taxon), taxon.commonName, ...allLocalNames(taxon)] : [];
  const kept = new Set([displayName, ...known].flatMap(wordsIn));
  const unused = NAME_FIELDS.filter((field) => wordsIn(said(cells[field])).some((word) => !kept.has(word)));
  return { displayName, taxon, doubt, unused };
}
