import { type BotanicalName, UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { cannotBeEpithet, EVERYDAY_WORDS, FOREIGN_LETTER, LATIN_EPITHET, LATIN_GENUS } from './name-clues';

export interface ParsedName extends BotanicalName {
  subspecies: string | null;
  cultivar: string | null;
  /** What followed and is no part of the name: authors, or a remark such as `white form`. */
  remainder: string;
  /** It has `sp.` or the like, and does not merely lack a species. */
  saysNoSpecies?: true;
}

export interface ParseOptions {
  isKnownGenus?: (genus: string) => boolean;
  /** The text is known to be a botanical name, as in a checklist, however odd it looks. */
  trusted?: boolean;
}

const RANK_WORDS = new Map([
  ...['subsp', 'ssp', 'subspecies'].map((word) => [word, 'subsp.'] as const),
  ...['var', 'v', 'variety'].map((word) => [word, 'var.'] as const),
  ...['f', 'fo', 'fma', 'forma'].map((word) => [word, 'f.'] as const),
  ...['subvar', 'convar', 'nothosubsp', 'nothovar'].map((word) => [word, `${word}.`] as const),
]);
const AUTHOR_PARTICLES = new Set(['ex', 'et', 'in', 'non', 'de', 'du', 'van', 'von', 'auct', 'sensu']);

const NO_SPECIES = /^(?:spp?\.?|spec\.|species|hybrids?|hybriden|hybs?\.?|cultivars?|cvs\.?|varieties|noid)$/i;
const DOUBT = /^(?:aff|cf)\.?$/i;
const GENUS_WORD = /^\p{Script=Latin}{2,}(?:-\p{Script=Latin}+)?$/u;
const EPITHET_WORD = /^\p{Script=Latin}[\p{Script=Latin}-]+$/u;

const isHybridSign = (word: string | undefined): boolean => word !== undefined && /^[×x]$/i.test(word);
const isLowerCase = (word: string): boolean => word === word.toLowerCase();
const rankOf = (word: string): string | undefined => RANK_WORDS.get(word.toLowerCase().replace(/\.$/, ''));

/** The one parser of botanical names. Gives nothing for text that is not one, such as `Cherry tomato`. */
export function parseBotanicalName(text: string, options: ParseOptions = {}): ParsedName | undefined {
  const { before, cultivar, after } = splitCultivar(text);
  const words = before.replace(/×/g, ' × ').split(/\s+/).filter(Boolean);

  const genusSign = takeHybridSign(words);
  const first = words.shift() ?? '';
  if (!GENUS_WORD.test(first)) return undefined;
  if (!options.trusted && FOREIGN_LETTER.test(first)) return undefined;
  const genusWord = first.charAt(0).toUpperCase() + first.slice(1).toLowerCase();
  const genus = genusSign + genusWord;

  const isKnown = options.trusted === true || options.isKnownGenus?.(genus) === true;
  if (!isKnown && (!LATIN_GENUS.test(genusWord) || EVERYDAY_WORDS.has(first.toLowerCase()))) return undefined;

  const saysNoSpecies = NO_SPECIES.test(words[0] ?? '') && words.shift() !== undefined;
  const species = saysNoSpecies ? undefined : takeSpecies(words, isKnown, options.trusted === true);
  const ranks = takeLowerRanks(words, species !== undefined);
  // One Latin-looking word alone is too little: `Paprika` is no genus.
  if (!isKnown && !species && !saysNoSpecies && !cultivar && ranks.length === 0) return undefined;

  return {
    genus,
    species: species ?? UNKNOWN_SPECIES,
    subspecies: ranks.join(' ') || null,
    cultivar,
    remainder: [...words, after].join(' ').trim(),
    ...(saysNoSpecies && { saysNoSpecies }),
  };
}

export function splitCultivar(text: string): { before: string; cultivar: string | null; after: string } {
  const plain = text
    .replace(/[‘’‚`´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
  // To the last closing quote, since an apostrophe may stand inside: 'Cox's Orange Pippin'.
  const quoted = /^(.*?) (?:cv\.? ?)?(['"])(.+)\2(?!\p{L})(.*)$/u.exec(plain);
  if (quoted) return { before: quoted[1] ?? '', cultivar: quoted[3]?.trim() || null, after: quoted[4]?.trim() ?? '' };
  const marked = /^(.*?) cv\.? (.+)$/i.exec(plain);
  return { before: marked?.[1] ?? plain, cultivar: marked?.[2] ?? null, after: '' };
}

function takeHybridSign(words: string[]): string {
  return isHybridSign(words[0]) && words.length > 1 && words.shift() ? '× ' : '';
}

function takeSpecies(words: string[], genusIsKnown: boolean, trusted: boolean): string | undefined {
  const word = words[isHybridSign(words[0]) ? 1 : 0] ?? '';
  const epithet = word.toLowerCase();
  if (!EPITHET_WORD.test(word) || rankOf(word) || DOUBT.test(word) || AUTHOR_PARTICLES.has(epithet)) return undefined;

  // In a checklist a capital begins the author; elsewhere it may be careless typing, if the word looks Latin.
  const fits = trusted
    ? isLowerCase(word)
    : !cannotBeEpithet(epithet) && (LATIN_EPITHET.test(epithet) || (genusIsKnown && isLowerCase(word)));
  if (!fits) return undefined;
  const sign = takeHybridSign(words);
  words.shift();
  return sign + epithet;
}

/** Takes each rank word and its epithet, from among any authors. `Burm. f.` is an author, with no epithet after it. */
function takeLowerRanks(words: string[], hasSpecies: boolean): string[] {
  const ranks: string[] = [];
  for (let index = 0; index < words.length;) {
    const [word = '', epithet = ''] = words.slice(index);
    const doubt = !hasSpecies && index === 0 && DOUBT.test(word) ? word.toLowerCase().replace(/\.?$/, '.') : undefined;
    const rank = doubt ?? rankOf(word);
    if (
      rank &&
      EPITHET_WORD.test(epithet) &&
      isLowerCase(epithet) &&
      !AUTHOR_PARTICLES.has(epithet) &&
      !rankOf(epithet)
    ) {
      ranks.push(`${rank} ${epithet}`);
      words.splice(index, 2);
    } else {
      index += 1;
    }
  }
  return ranks;
}

/** Writes a hybrid sign one way, in a genus or species name that someone has typed. */
export function tidyTaxonName(name: string): string {
  return name
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(?:× ?|x )(?=\S)/i, '× ');
}
