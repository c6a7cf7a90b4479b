import { CARE_WORDS, isCare } from '@contract/care';
import type { Message } from '@contract/message';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { say } from '../../lib/language';
import { formatAmount } from './amounts';
import type { EntryDetailsFragment } from './journal.generated';

const STATUS_WORDS: Record<string, Message> = PLANT_STATUS_LABELS;
const statusWord = (status: string | null | undefined): string => {
  const word = STATUS_WORDS[status ?? ''];
  return word ? say(word).toLowerCase() : '';
};

type Titled = Pick<EntryDetailsFragment, 'kind'> &
  Partial<Pick<EntryDetailsFragment, 'amount' | 'unit' | 'measured' | 'changedFrom' | 'changedTo'>>;

/** "Harvested 1.2 kg", "Height 40 cm", "Moved from Shed to Patio". */
export function entryTitle({ kind, amount, unit, measured, changedFrom, changedTo }: Titled): string {
  if (isCare(kind)) {
    const done = say(CARE_WORDS[kind].done);
    return amount != null && unit ? `${measured ?? done} ${formatAmount(amount, unit)}` : done;
  }
  if (kind === 'STATUS') return `From ${statusWord(changedFrom)} to ${statusWord(changedTo)}`;
  if (!changedTo) return `Taken out of ${changedFrom}`;
  return changedFrom ? `Moved from ${changedFrom} to ${changedTo}` : `Moved to ${changedTo}`;
}
