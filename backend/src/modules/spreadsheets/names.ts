import { formatName, UNKNOWN_SPECIES } from '../../contract/botanical-name';
import type { ImportField } from '../../contract/imports';
import { foldText } from '../../contract/text';
import type { Catalogue } from '../imports/taxa/catalogue';
import type { Taxon } from '../imports/taxa/taxon';
import { parseBotanicalName, type ParsedName } from '../taxonomy/parse-name';
import { isMisspeltGenus } from './misspelling';
import type { Cells } from './values';

export interface Naming {
  /** Empty if the row has no name. */
  displayName: string;
  taxon: Taxon | undefined;
  /** The name cells whose words are in neither of the above. */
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
const LONGEST_NAME = 400;

const said = (cell = ''): string => (PLACEHOLDER.test(cell) ? '' : cell.replace(/\s+/g, ' '));
const unquoted = (text: string): string =>
  text
    .replace(/^cv\.? /i, '')
    .replace(/^['"‘“„](.*)['"’”“]$/, '$1')
    .trim();
const wordsIn = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]{2,}|\p{N}|\?/gu) ?? [];

/** `Den. nobile` is spelt out only where the row itself gives a genus with those letters. */
function spellOut(text: string, genus: string): string {
  const [, short, rest] = /^([A-Za-z]{1,8})\. ?(.*)$/.exec(text) ?? [];
  // Each gap stops at the next letter: with `.*` a long cell could be searched for hours.
  const letters = [...(short ?? '')].map((letter, at) => (at > 0 ? `[^${letter}]*${letter}` : letter));
  return short && new RegExp(`^${letters.join('')}`, 'i').test(genus) ? `${genus} ${rest}` : text;
}

function joinParts(genus: string, species: string, subspecies: string): string {
  const full = spellOut(species, genus);
  const binomial = foldText(full).startsWith(`${foldText(genus)} `) ? full : `${genus} ${species}`;
  return `${binomial} ${/^\p{Ll}+$/u.test(subspecies) ? `var. ${subspecies}` : subspecies}`.trim();
}

function parse(text: string, catalogue: Catalogue): ParsedName | undefined {
  const name = text.length > LONGEST_NAME ? undefined : parseBotanicalName(text, { isKnownGenus: catalogue.isGenus });
  if (!name || !(catalogue.isGenus(name.genus) || mayAddGenus(name, text, catalogue))) return undefined;
  if (namesGrex(name, text, catalogue)) {
    const genusAlone = { ...name, species: UNKNOWN_SPECIES, subspecies: null, cultivar: null };
    return catalogue.isGenus(name.genus) ? genusAlone : undefined;
  }
  // A cross is none of its parents, whose cultivars it may quote.
  const isCross = /(?:^|[ (])[x×] /i.test(`${name.remainder} ${name.cultivar ?? ''}`);
  if (!isCross) return name;
  const quotesParents = /[()]/.test(name.remainder) || / [x×] /i.test(name.cultivar ?? '');
  return { ...name, species: UNKNOWN_SPECIES, subspecies: null, cultivar: quotesParents ? null : name.cultivar };
}

/** How the genera of orchid hybrids end, few of which are in the catalogue. Model-compiled. */
const ORCHID_GENUS =
  /(?:ara|cattleya|laelia|(?:c|ss)idium|toglossum|(?:[ae]n|on[io])opsis|vanda|cenda|tassia|stele|pedium|tonia|tioda)$/i;

/**
 * An orchid hybrid is named with a capital and no quotes, often in Latin: Paphiopedilum Maudiae. It is no species, and a
 * clone's name means nothing without it.
 */
function namesGrex({ genus, species }: ParsedName, text: string, catalogue: Catalogue): boolean {
  if (!catalogue.isOrchid(genus) && (catalogue.isGenus(genus) || !ORCHID_GENUS.test(genus))) return false;
  const [, second = ''] = text.replace(/^(?:× ?|x )/i, '').split(' ');
  return /^\p{Lu}\p{Ll}+$/u.test(second) && !/^Spp?$/.test(second) && !catalogue.hasSpecies(genus, species);
}

/** The whole server shares a new genus, so it takes a species or a plain `sp.`, and must not look like a slip. */
function mayAddGenus({ genus, species }: ParsedName, text: string, catalogue: Catalogue): boolean {
  return (species !== UNKNOWN_SPECIES || / spp?\b/i.test(text)) && !isMisspeltGenus(genus, species, catalogue);
}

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

export function nameRow(cells: Cells, catalogue: Catalogue): Naming {
  const [own = '', common = '', botanical = '', genus = '', species = '', subspecies = '', quoted = ''] =
    NAME_FIELDS.map((field) => said(cells[field]));
  const cultivar = unquoted(quoted);
  const joined = genus && joinParts(genus, species, subspecies);
  const stated = spellOut(botanical, genus) || (species && joined);

  const crop = stated || genus ? undefined : (catalogue.byCommonName(common) ?? catalogue.byCommonName(own));
  const candidates = crop
    ? []
    : [
        stated,
        botanical && joined,
        spellOut(own, genus),
        joined,
        cultivar && joined && `${joined} '${cultivar}'`,
        cells.commonName && !stated && !genus ? common : '',
      ];
  const parsed = candidates.reduce<ParsedName | undefined>(
    (found, text) => found ?? (text ? parse(text, catalogue) : undefined),
    undefined,
  );
  const base = crop ?? parsed;
  const name = base && { ...base, cultivar: base.cultivar ?? (cultivar || null) };
  const taxon = name && (crop && !cultivar ? crop : catalogue.byName(name, crop?.commonName ?? common));

  const withCultivar = (text: string): string =>
    text && cultivar && !foldText(text).includes(foldText(cultivar)) ? `${text} '${cultivar}'` : text;
  const typed =
    own ||
    (stated || genus ? common : withCultivar(common)) ||
    withCultivar(botanical || joined || species) ||
    cultivar ||
    (cells.displayName?.match(/\p{L}/u) ? cells.displayName : '');
  // Seed lists print the genus in capitals.
  const displayName = parsed ? typed.replace(parsed.genus.toUpperCase(), parsed.genus) : typed;

  const kept = new Set(wordsIn(`${displayName} ${taxon ? `${formatName(taxon)} ${taxon.commonName}` : ''}`));
  const unused = NAME_FIELDS.filter((field) => wordsIn(said(cells[field])).some((word) => !kept.has(word)));
  return { displayName, taxon, unused };
}
