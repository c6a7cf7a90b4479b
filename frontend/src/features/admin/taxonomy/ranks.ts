import { type BotanicalName, formatName, nameOfVariety } from '@contract/botanical-name';
import { type Check, checks } from '@contract/checks';
import type { Message } from '@contract/message';
import { msg } from '@lingui/core/macro';
import type { AdminVarietiesQuery } from './taxonomy.generated';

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

export const taxonOfVariety = (variety: AdminVarietiesQuery['varieties']['items'][number]): Taxon => ({
  id: variety.id,
  rank: 'variety',
  name: nameOfVariety(variety),
  note: variety.primaryCommonName,
  names: {
    primaryCommonName: variety.primaryCommonName,
    subspecies: variety.subspecies ?? '',
    cultivarName: variety.cultivarName ?? '',
  },
});

interface RankFacts {
  plural: Message;
  above?: Rank;
  below?: Rank;
  nameFields: Array<{ name: string; label: Message; check: Check }>;
}

export const RANKS: Record<Rank, RankFacts> = {
  variety: {
    plural: msg`Varieties`,
    above: 'species',
    nameFields: [
      { name: 'primaryCommonName', label: msg`Common name`, check: checks.commonName },
      { name: 'subspecies', label: msg`Subspecies`, check: checks.subspecies },
      { name: 'cultivarName', label: msg`Cultivar name`, check: checks.cultivarName },
    ],
  },
  species: {
    plural: msg`Species`,
    above: 'genus',
    below: 'variety',
    nameFields: [{ name: 'name', label: msg`Species name`, check: checks.speciesName }],
  },
  genus: {
    plural: msg`Genera`,
    below: 'species',
    nameFields: [
      { name: 'name', label: msg`Genus name`, check: checks.genusName },
      { name: 'family', label: msg`Family`, check: checks.family },
    ],
  },
};

export const isRank = (text: string | null): text is Rank => text !== null && Object.hasOwn(RANKS, text);

export const plainName = (taxon: Taxon): string => formatName(taxon.name);

/** Varieties of one species that have no cultivar differ only in their common names. */
export const fullName = (taxon: Taxon): string =>
  taxon.rank === 'variety' ? `${taxon.note} (${plainName(taxon)})` : plainName(taxon);
