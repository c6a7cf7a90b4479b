import { type CropNumber, type Offset, SOWING_STEP_LABELS, type Timing } from '@contract/crops';
import type { Message } from '@contract/message';
import { msg, plural, t } from '@lingui/core/macro';
import { formatShortDay } from '../../lib/dates';
import { say } from '../../lib/language';

export const CROP_NUMBER_LABELS: Record<CropNumber, Message> = {
  daysToGermination: msg`Days to germination`,
  daysToHarvest: msg`Days to harvest`,
  harvestWeeks: msg`Weeks of harvest`,
  spacingCm: msg`Spacing in cm`,
  seedLifeYears: msg`Years of seed life`,
};

/** Takes a day as `04-20`. */
export const formatFrostDay = (monthDay: string): string => formatShortDay(`2000-${monthDay}`);

function offsetInWords({ frost, weeks: signed }: Offset): string {
  const weeks = Math.abs(signed);
  if (frost === 'LAST') {
    return signed < 0
      ? plural(weeks, { one: '# week before the last frost', other: '# weeks before the last frost' })
      : plural(weeks, {
          0: 'the last frost',
          one: '# week after the last frost',
          other: '# weeks after the last frost',
        });
  }
  return signed < 0
    ? plural(weeks, { one: '# week before the first frost', other: '# weeks before the first frost' })
    : plural(weeks, {
        0: 'the first frost',
        one: '# week after the first frost',
        other: '# weeks after the first frost',
      });
}

export function timingInWords(timing: Timing): string {
  const [step, from, to] = [say(SOWING_STEP_LABELS[timing.step]), offsetInWords(timing.from), offsetInWords(timing.to)];
  return t`${step}: ${from} – ${to}`;
}
