import type { Taxon } from './taxon';

/** A variety that is settled, or else those that the text may mean, the likeliest first. With neither it names nothing. */
export interface Match {
  taxon?: Taxon | undefined;
  candidates: Taxon[];
}

/** What else is known of a name. */
export interface Hints {
  /** The text is said to be a botanical name, as by the heading of its column. */
  isBotanical?: boolean;
  genus?: string;
  cultivar?: string;
  commonName?: string;
}

const MOST_CANDIDATES = 4;

export const settled = (taxon: Taxon | undefined): Match => ({ taxon, candidates: [] });
export const NO_MATCH = settled(undefined);

export function doubtful(candidates: ReadonlyArray<Taxon | undefined>): Match {
  return { candidates: [...new Set(candidates)].filter((each) => each !== undefined).slice(0, MOST_CANDIDATES) };
}

export const readingsOf = ({ taxon, candidates }: Match): Taxon[] => (taxon ? [taxon] : candidates);
export const isFound = (match: Match): boolean => readingsOf(match).length > 0;
export const onlyOne = (found: readonly Taxon[]): Match => (found.length === 1 ? settled(found[0]) : doubtful(found));
