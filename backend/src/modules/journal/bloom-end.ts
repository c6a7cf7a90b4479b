import type { JournalKind } from '../../contract/care';
import { type Day, daysBetween } from '../../contract/days';
import { msg } from '../../contract/message';
import { invalid } from '../../platform/errors';

/** Catches a mistyped year, which would fill the bloom calendar. */
const LONGEST_DAYS = 3 * 366;

export function readBloomEnd({
  kind,
  date,
  endedOn,
}: {
  kind: JournalKind;
  date: Day;
  endedOn?: Day | null | undefined;
}): Day | null {
  if (!endedOn) return null;
  if (kind !== 'BLOOM') throw invalid('endedOn', msg('Only a bloom has an end'));
  if (endedOn < date) throw invalid('endedOn', msg('A bloom cannot end before it began'));
  if (daysBetween(date, endedOn) > LONGEST_DAYS) throw invalid('endedOn', msg('A bloom can last at most three years'));
  return endedOn;
}
