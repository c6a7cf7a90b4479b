import { CARE_LIMITS } from '@contract/care';
import type { Repeat, Rhythm } from '@contract/due-days';
import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { string } from 'yup';
import { monthName } from '../../lib/dates';
import { wholeNumber } from '../../lib/validation';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormMultiSelect } from '../../ui/listFields';
import { labelledOptions } from '../../ui/options';

type Pace = Omit<Rhythm, 'firstDueOn'>;

/** How often something comes round, as a form holds it. */
export interface PaceValues {
  repeat: Repeat;
  everyDays: string;
  seasonMonths: string[];
  seasonEveryDays: string;
}

const REPEATS: Record<Repeat, Message> = { INTERVAL: msg`Every few days`, YEARLY: msg`Every year`, ONCE: msg`Once` };
const MONTHS = Array.from({ length: 12 }, (_, index) => ({ value: String(index + 1), label: monthName(index + 1) }));
const NUMERIC = { htmlInput: { inputMode: 'numeric' } } as const;

const DAYS = wholeNumber(CARE_LIMITS.everyDays);
export const PACE_RULES = {
  everyDays: string().when('repeat', { is: 'INTERVAL', then: () => DAYS }),
  seasonEveryDays: string().when(['repeat', 'seasonMonths'], ([repeat, months]: unknown[], optional, { value }) =>
    repeat === 'INTERVAL' && Array.isArray(months) && months.length > 0 && value ? DAYS : optional,
  ),
};

export const paceValues = (pace: Pace | undefined, repeat: Repeat): PaceValues => ({
  repeat: pace?.repeat ?? repeat,
  everyDays: String(pace?.everyDays ?? 7),
  seasonMonths: pace?.seasonMonths.map(String) ?? [],
  seasonEveryDays: String(pace?.seasonEveryDays ?? ''),
});

export function paceOf({ repeat, ...values }: PaceValues): Pace {
  const seasonMonths = repeat === 'INTERVAL' ? values.seasonMonths.map(Number) : [];
  return {
    repeat,
    seasonMonths,
    everyDays: repeat === 'INTERVAL' ? Number(values.everyDays) : null,
    seasonEveryDays: seasonMonths.length > 0 && values.seasonEveryDays ? Number(values.seasonEveryDays) : null,
  };
}

export const RepeatField = (): ReactElement => (
  <FormSelect name="repeat" label={t`How often`} options={labelledOptions(REPEATS)} />
);

export function IntervalFields(): ReactElement | null {
  const { repeat, seasonMonths } = useFormikContext<PaceValues>().values;
  if (repeat !== 'INTERVAL') return null;
  return (
    <>
      <FormTextField
        name="everyDays"
        label={t`Days between`}
        helperText={t`Counted from when it was last done`}
        slotProps={NUMERIC}
      />
      <FormMultiSelect name="seasonMonths" label={t`Except in these months`} options={MONTHS} />
      {seasonMonths.length > 0 && (
        <FormTextField
          name="seasonEveryDays"
          label={t`Days between in those months`}
          helperText={t`Leave it empty to pause`}
          slotProps={NUMERIC}
        />
      )}
    </>
  );
}
