import type { BotanicalName } from './botanical-name';

/** `matched` is a variety of the catalogue, `probably` needs an answer, and `new` is one that the catalogue lacks. */
export type Verdict = 'matched' | 'probably' | 'new';

export interface VarietyName extends BotanicalName {
  subspecies: string | null;
  cultivar: string | null;
  commonName: string;
}

export interface NameCandidate extends VarietyName {
  /** The catalogue lacks it. */
  isNew: boolean;
}

/** One doubtful text, however many plants have it. */
export interface NameDoubt {
  text: string;
  plants: number;
  /** The likeliest first. */
  candidates: NameCandidate[];
  /** The collection has said what it is: the first candidate, or no variety. */
  answer: 'first' | 'none' | null;
}

/** How many rows have each verdict, and what to ask about. */
export type NameReview = Record<Verdict, number> & { doubts: NameDoubt[] };

/** So many are listed, and can be answered, at once. */
export const MOST_DOUBTS = 500;
