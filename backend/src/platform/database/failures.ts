import { type Message, msg } from '../../contract/message';
import { AppError, conflict, type FieldProblem, forbidden, propertyOf } from '../errors';
import { outageOf, OUTAGES } from '../outages';
import { capRefusalIn } from './caps';

/** What to say when a constraint is broken, by the constraint's name. */
export type Conflicts = Readonly<Record<string, FieldProblem>>;

const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';
const TOO_LONG_FOR_INDEX = '54000';

/** Turns whatever was thrown into an error that is fit to show. */
export function explainFailure(error: unknown, fallback: Message, conflicts: Conflicts = {}): AppError {
  if (error instanceof AppError) return error;

  const problem = conflicts[propertyOf(error, 'constraint') ?? ''];
  if (problem) return new AppError('CONFLICT', problem.message, { fields: [problem] });

  const pastCap = capRefusalIn(error);
  if (pastCap) return forbidden(pastCap);

  const code = propertyOf(error, 'code');
  if (code === FOREIGN_KEY_VIOLATION || code === DEADLOCK) {
    return conflict(msg('Someone changed this at the same moment. Nothing was saved; please try again'));
  }
  if (code === TOO_LONG_FOR_INDEX) return new AppError('BAD_USER_INPUT', msg('Name too long'));
  const outage = outageOf(error);
  return new AppError('INTERNAL_SERVER_ERROR', fallback, { reason: outage && OUTAGES[outage], cause: error });
}
