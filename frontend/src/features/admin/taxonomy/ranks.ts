import { type BotanicalName, formatName } from '@contract/botanical-name';
import { type Check, checks } from '@contract/checks';

export type Rank = 'genus' | 'species' | 'variety';

/** A genus, species or variety, in the one shape that the admin screen handles. */
export interface Taxon {
  id: string;
  rank: Rank;
  name: BotanicalName;
  /** A variety's common name, or else the family. */
  note: string | null;
  /** The present value of each of its rank's `nameFields`. */
  names: Record<string, string>;
}

interface RankFacts {
  plural: string;
  above?: Rank;
  below?: Rank;
  /** What hangs from a taxon of this rank, and follows it in a merge. */
  holds: string;
  nameFields: Array<{ name: string; label: string; check: Check }>;
}

export const RANKS: Record<Rank, RankFacts> = {
  variety: {
    plural: 'Varieties',
    above: 'species',
    holds: 'plants',
    nameFields: [
      { name: 'primaryCommonName', label: 'Common name', check: checks.commonName },
      { name: 'subspecies', label: 'Subspecies', check: checks.subspecies },
      { name: 'cultivarName', label: 'Cultivar name', check: checks.cultivarName },
    ],
  },
  species: {
    plural: 'Species',
    above: 'genus',
    below: 'variety',
    holds: 'varieties and plants',
    nameFields: [{ name: 'name', label: 'Species name', check: checks.speciesName }],
  },
  genus: {
    plural: 'Genera',
    below: 'species',
    holds: 'species, varieties and plants',
    nameFields: [
      { name: 'name', label: 'Genus name', check: checks.genusName },
      { name: 'family', label: 'Family', check: checks.family },
    ],
  },
};

export const isRank = (text: string | null): text is Rank => text !== null && Object.hasOwn(RANKS, text);

export const plainName = (taxon: Taxon): string => formatName(taxon.name);

/** Varieties of one species that have no cultivar differ only in their common names. */
export const fullName = (taxon: Taxon): string =>
  taxon.rank === 'variety' ? `${taxon.note} (${plainName(taxon)})` : plainName(taxon);
