import { MAX_COUNT } from '../contract/limits';
import { msg } from '../contract/message';
import { AppError } from './errors';

const MB = 2 ** 20;

/** Sizes are in characters. A bulk action of 5,000 ordinary plants, with every field, takes about half of the least. */
const ALLOWANCES = {
  read: { most: 256 * MB, refusal: msg('This request reads more than 256 MB. Ask for less at once') },
  answered: { most: 64 * MB, refusal: msg('The answer is larger than 64 MB. Ask for less at once') },
  written: {
    most: 2 * MAX_COUNT.bulkIds,
    refusal: msg('This request writes more than 10,000 rows. Ask for less at once'),
  },
};

export type Measure = keyof typeof ALLOWANCES;

/** What one request has used so far. No estimate can know how long a list or a text will be. */
export class Budget {
  private readonly spent: Record<Measure, number> = { read: 0, answered: 0, written: 0 };

  /** Says whether the request is still within its allowance. */
  spend(measure: Measure, amount: number): boolean {
    this.spent[measure] += amount;
    return !this.isOver(measure);
  }

  isOver(measure: Measure): boolean {
    return this.spent[measure] > ALLOWANCES[measure].most;
  }
}

export function overBudget(measure: Measure): AppError {
  return new AppError('TOO_LARGE', ALLOWANCES[measure].refusal);
}
