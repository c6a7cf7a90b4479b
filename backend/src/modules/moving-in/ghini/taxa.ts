import type { Row } from '../table';
import type { Tables } from './tables';

/** A species with its genus and family. Each is undefined where the chain is broken. */
export interface Taxa {
  species: Row | undefined;
  genus: Row | undefined;
  family: Row | undefined;
}

export function taxaOf(tables: Tables, speciesId: string): Taxa {
  const species = tables.species.get(speciesId);
  const genus = tables.genus.get(species?.text('genus_id'));
  return { species, genus, family: tables.family.get(genus?.text('family_id')) };
}

const wordsOf = (words: Array<string | false | undefined>): string => words.filter(Boolean).join(' ');

/** 3.1 calls every rank's name `epithet`. */
export const genusName = (genus: Row | undefined): string => genus?.text('genus', 'epithet') ?? '';
export const familyName = (family: Row | undefined): string => family?.text('family', 'epithet') ?? '';

/** A genus or family with its author and qualifier, or nothing if it has neither. */
export function qualified(name: string, taxon: Row | undefined): string {
  const rest = wordsOf([taxon?.text('author'), taxon?.text('qualifier')]);
  return rest && `${name} ${rest}`;
}

/** The name alone, or `inFull` with its authors and qualifier. A cultivar is a lower rank, called `cv.`. */
export function speciesName({ species, genus }: Taxa, inFull = false): string {
  if (!species) return '';
  const ranks = [1, 2, 3, 4]
    .map((level) => ({
      rank: species.text(`infrasp${level}_rank`),
      name: species.text(`infrasp${level}`),
      author: inFull && species.text(`infrasp${level}_author`),
    }))
    .filter(({ name }) => name);
  const [epithet, second, group] = [species.text('sp', 'epithet'), species.text('sp2'), species.text('cv_group')];
  const isHybrid = species.flag('hybrid') && !epithet.includes('×');
  return wordsOf([
    genusName(genus),
    ...(second ? [epithet, '×', second] : [isHybrid && epithet && '×', epithet]),
    inFull && species.text('sp_author', 'author'),
    ...ranks.flatMap(({ rank, name, author }) => (rank === 'cv.' ? [] : [rank, name, author])),
    group && (/ group$/i.test(group) ? group : `${group} Group`),
    ...ranks.map(({ rank, name }) => rank === 'cv.' && `'${name}'`),
    inFull && species.text('sp_qual'),
  ]);
}

/** The one that is the default comes first. */
export function commonNamesOf(tables: Tables, species: Row | undefined): string {
  const id = species?.id ?? '';
  const chosen = tables.default_vernacular_name.where('species_id', id)[0]?.text('vernacular_name_id');
  return tables.vernacular_name
    .where('species_id', id)
    .toSorted((a, b) => Number(b.id === chosen) - Number(a.id === chosen))
    .map((row) => wordsOf([row.text('name'), row.text('language') && `(${row.text('language')})`]))
    .join('; ');
}
