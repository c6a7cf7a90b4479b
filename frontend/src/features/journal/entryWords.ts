import { CARE_WORDS, isCare } from '@contract/care';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { formatAmount } from './amounts';
import type { EntryDetailsFragment } from './journal.generated';

const STATUS_WORDS: Record<string, string> = PLANT_STATUS_LABELS;
const statusWord = (status: string | null | undefined): string => STATUS_WORDS[status ?? '']?.toLowerCase() ?? '';

type Titled = Pick<EntryDetailsFragment, 'kind'> &
  Partial<Pick<EntryDetailsFragment, 'amount' | 'unit' | 'measured' | 'changedFrom' | 'changedTo'>>;

/** "Harvested 1.2 kg", "Height 40 cm", "Moved from Shed to Patio". */
export function entryTitle({ kind, amount, unit, measured, changedFrom, changedTo }: Titled): string {
  if (isCare(kind)) {
    const { done } = CARE_WORDS[kind];
    return amount != null && unit ? `${measured ?? done} ${formatAmount(amount, unit)}` : done;
  }
  if (kind === 'STATUS') return `From ${statusWord(changedFrom)} to ${statusWord(changedTo)}`;
  if (!changedTo) return `Taken out of ${changedFrom}`;
  return changedFrom ? `Moved from ${changedFrom} to ${changedTo}` : `Moved to ${changedTo}`;
}
