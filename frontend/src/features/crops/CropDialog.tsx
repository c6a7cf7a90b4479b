import { CROP_LIMITS, CROP_NUMBERS, type CropNumber, type CropValues, writeTimings } from '@contract/crops';
import { keysOf } from '@contract/keys';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { array, object, type StringSchema } from 'yup';
import { say } from '../../lib/language';
import type { UpdateCropInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDialog } from '../../ui/FormDialog';
import { useUpdateCropMutation } from './crops.generated';
import { CROP_NUMBER_LABELS } from './cropWords';
import { TimingFields, timingOf, timingValues, type TimingValues } from './TimingFields';

type Values = Record<CropNumber, string> & { timings: TimingValues[]; isTender: boolean };

const NUMBERS = keysOf(CROP_NUMBERS);

const byNumber = <T,>(valueOf: (name: CropNumber) => T): Record<CropNumber, T> =>
  Object.fromEntries(NUMBERS.map((name) => [name, valueOf(name)])) as Record<CropNumber, T>;

const between = (min: number, max: number, mayBeEmpty: boolean): StringSchema =>
  checked((text) =>
    (mayBeEmpty && !text.trim()) || (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max)
      ? undefined
      : msg`From ${min} to ${max}`,
  );

const OFFSET = object({ weeks: between(0, CROP_LIMITS.weeks, false) });
const SCHEMA = object({
  ...byNumber((name) => between(CROP_NUMBERS[name][0], CROP_NUMBERS[name][1], true)),
  timings: array(object({ from: OFFSET, to: OFFSET })),
});

const valuesOf = (crop: CropValues): Values => ({
  ...byNumber((name) => String(crop[name] ?? '')),
  timings: crop.timings?.map(timingValues) ?? [],
  isTender: crop.isTender ?? false,
});

/** A value that is the usual one is sent as null, so that it goes on following the catalogue. */
function inputOf(changed: Partial<Values>, usual: CropValues): UpdateCropInput {
  const timings = changed.timings?.map(timingOf);
  const unlessUsual = <T,>(value: T, isUsual: boolean): T | null => (isUsual ? null : value);
  return {
    ...byNumber((name) => {
      const text = changed[name]?.trim();
      return text === undefined ? text : unlessUsual(Number(text), !text || Number(text) === usual[name]);
    }),
    timings: timings && unlessUsual(timings, writeTimings(timings) === writeTimings(usual.timings ?? [])),
    isTender: unlessUsual(changed.isTender, changed.isTender === (usual.isTender ?? false)),
  };
}

interface CropDialogProps {
  variety: { id: string; localName: string };
  crop: CropValues & { usual: CropValues };
  onClose: () => void;
}

export function CropDialog({ variety, crop, onClose }: CropDialogProps): ReactElement {
  const [update] = useUpdateCropMutation();
  return (
    <FormDialog
      title={t`Growing ${{ name: variety.localName }}`}
      initialValues={valuesOf(crop)}
      schema={SCHEMA}
      fallback={msg`Failed to save the crop`}
      onSave={(_values, changed) =>
        update({ variables: { varietyId: variety.id, input: inputOf(changed, crop.usual) } })
      }
      onClose={onClose}
    >
      {({ setValues }) => (
        <>
          <Typography color="textSecondary">
            {t`These values hold in this collection. The days to harvest count from sowing outside, or from planting out.`}
          </Typography>
          <FieldRow minWidth={150}>
            {NUMBERS.map((name) => (
              <CountField key={name} name={name} label={say(CROP_NUMBER_LABELS[name])} />
            ))}
          </FieldRow>
          <FormCheckbox name="isTender" label={t`Frost kills it`} />
          <TimingFields />
          <Button onClick={() => void setValues(valuesOf(crop.usual))} sx={{ alignSelf: 'start' }}>
            {t`Use the usual values`}
          </Button>
        </>
      )}
    </FormDialog>
  );
}
