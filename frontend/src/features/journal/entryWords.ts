import { CARE_WORDS, isCare } from '@contract/care';
import type { Message } from '@contract/message';
import type { PlantStatus } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { formatAmount } from './amounts';
import type { EntryDetailsFragment } from './journal.generated';

/** As they are written within a sentence. */
const STATUS_WORDS: Record<string, Message> = {
  SEED: msg`seed`,
  GROWING: msg`growing`,
  DORMANT: msg`dormant`,
  FINISHED: msg`finished`,
  DEAD: msg`dead`,
  GIVEN_AWAY: msg`given away`,
  MISSING: msg`missing`,
} satisfies Record<PlantStatus, Message>;

const statusWord = (status: string | null | undefined): string => {
  const word = STATUS_WORDS[status ?? ''];
  return word ? say(word) : '';
};

type Titled = Pick<EntryDetailsFragment, 'kind'> &
  Partial<Pick<EntryDetailsFragment, 'endedOn' | 'amount' | 'unit' | 'measured' | 'changedFrom' | 'changedTo'>>;

/** "Harvested 1.2 kg", "Height 40 cm", "Moved from Shed to Patio". */
export function entryTitle({ kind, endedOn, amount, unit, measured, changedFrom, changedTo }: Titled): string {
  if (endedOn) return t`In bloom until ${{ day: formatDay(endedOn) }}`;
  if (isCare(kind)) {
    if (amount == null || !unit) return say(CARE_WORDS[kind].done);
    const quantity = formatAmount(amount, unit);
    if (measured != null) return t`${measured} ${quantity}`;
    return kind === 'HARVEST' ? t`Harvested ${quantity}` : t`Measured ${quantity}`;
  }
  if (kind === 'STATUS')
    return t`From ${{ oldStatus: statusWord(changedFrom) }} to ${{ newStatus: statusWord(changedTo) }}`;
  if (!changedTo) return t`Taken out of ${{ place: changedFrom ?? '' }}`;
  return changedFrom ? t`Moved from ${changedFrom} to ${changedTo}` : t`Moved to ${changedTo}`;
}
