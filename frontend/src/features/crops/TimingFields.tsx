import { CROP_LIMITS, type Frost, type Offset, SOWING_STEP_LABELS, TIMED_STEPS, type Timing } from '@contract/crops';
import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import { useField } from 'formik';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { CountField } from '../../ui/CountField';
import { FormSelect } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';

/** An offset without a minus sign, which a phone's number keys may lack. */
interface OffsetValues {
  weeks: string;
  side: `${'BEFORE' | 'AFTER'}_${Frost}`;
}

export type TimingValues = Omit<Timing, 'from' | 'to'> & Record<'from' | 'to', OffsetValues>;

const offsetValues = ({ frost, weeks }: Offset): OffsetValues => ({
  weeks: String(Math.abs(weeks)),
  side: `${weeks < 0 ? 'BEFORE' : 'AFTER'}_${frost}`,
});

const offsetOf = ({ weeks, side }: OffsetValues): Offset => ({
  frost: side.endsWith('LAST') ? 'LAST' : 'FIRST',
  weeks: side.startsWith('BEFORE') ? 0 - Number(weeks) : Number(weeks),
});

export const timingValues = ({ step, from, to, overwinters }: Timing): TimingValues => ({
  step,
  overwinters,
  from: offsetValues(from),
  to: offsetValues(to),
});

export const timingOf = (values: TimingValues): Timing => ({
  ...values,
  from: offsetOf(values.from),
  to: offsetOf(values.to),
});

const NEW_TIMING = timingValues({
  step: 'SOW_OUTSIDE',
  from: { frost: 'LAST', weeks: 0 },
  to: { frost: 'LAST', weeks: 4 },
  overwinters: false,
});

function OffsetFields({ name, label }: { name: string; label: string }): ReactElement {
  const sides: Array<{ value: OffsetValues['side']; label: string }> = [
    { value: 'BEFORE_LAST', label: t`Before the last frost` },
    { value: 'AFTER_LAST', label: t`After the last frost` },
    { value: 'BEFORE_FIRST', label: t`Before the first frost` },
    { value: 'AFTER_FIRST', label: t`After the first frost` },
  ];
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 2fr)', gap: 1 }}>
      <CountField name={`${name}.weeks`} label={label} />
      <FormSelect name={`${name}.side`} label={t`When`} options={sides} />
    </Box>
  );
}

export function TimingFields(): ReactElement {
  const [{ value: timings }, , { setValue }] = useField<TimingValues[]>('timings');
  const steps = TIMED_STEPS.map((value) => ({ value, label: say(SOWING_STEP_LABELS[value]) }));
  return (
    <>
      {timings.map(({ step }, at) => (
        <Stack
          key={at}
          role="group"
          aria-label={say(SOWING_STEP_LABELS[step])}
          spacing={2}
          useFlexGap
          sx={{ borderTop: 1, borderColor: 'divider', pt: 2 }}
        >
          <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
            <FormSelect name={`timings.${at}.step`} label={t`Step`} options={steps} />
            <IconButton aria-label={t`Remove this window`} onClick={() => void setValue(timings.toSpliced(at, 1))}>
              <CloseIcon />
            </IconButton>
          </Stack>
          <OffsetFields name={`timings.${at}.from`} label={t`From, weeks`} />
          <OffsetFields name={`timings.${at}.to`} label={t`To, weeks`} />
          {step !== 'SOW_INDOORS' && (
            <FormCheckbox name={`timings.${at}.overwinters`} label={t`It stands through the winter`} />
          )}
        </Stack>
      ))}
      {timings.length < CROP_LIMITS.timings && (
        <Button
          startIcon={<AddIcon />}
          onClick={() => void setValue([...timings, NEW_TIMING])}
          sx={{ alignSelf: 'start' }}
        >
          {t`Add a window`}
        </Button>
      )}
    </>
  );
}
