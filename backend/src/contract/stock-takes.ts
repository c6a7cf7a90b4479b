import { msg } from './message';

export const STOCK_OUTCOME_LABELS = {
  FOUND: msg('Found'),
  ELSEWHERE: msg('Found elsewhere'),
  MISSING: msg('Missing'),
  UNCHECKED: msg('Not yet checked'),
};
export type StockOutcome = keyof typeof STOCK_OUTCOME_LABELS;

/** A phone keeps the whole list, to work with no signal. */
export const MOST_IN_STOCK_TAKE = 2000;
