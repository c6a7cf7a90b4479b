import { checks, required } from '@contract/checks';
import { addDays, type Day, daysBetween, readDay } from '@contract/days';
import { MAX_COUNT } from '@contract/limits';
import { isPlannable } from '@contract/plan';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { useFormikContext } from 'formik';
import { type FormEvent, type ReactElement, useRef } from 'react';
import { object } from 'yup';
import type { UpdatePlannedSowingInput } from '../../lib/schema.generated';
import { checked, wholeNumber } from '../../lib/validation';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { BedField } from './BedField';
import { type PlannedDetailsFragment, useUpdatePlannedSowingMutation } from './plan.generated';
import { SAVE_FAILED } from './planWords';

const DAYS = ['sowOn', 'plantOutOn', 'harvestFrom', 'harvestTo'] as const;
type Days = Record<(typeof DAYS)[number], Day>;
type Values = Days & Pick<PlannedDetailsFragment, 'name' | 'location'> & { quantity: string; note: string };

const SCHEMA = object({
  name: checked(checks.displayName),
  quantity: wholeNumber(MAX_COUNT.quantity),
  sowOn: checked(required(msg`Date is required`)),
  note: checked(checks.notes),
});

const isWhole = (day: Day): boolean => readDay(day) !== undefined && isPlannable(day);

/** Changing a day moves those after it by as much, in plain sight. */
function DayFields(): ReactElement {
  const { values, initialValues, setFieldValue } = useFormikContext<Values>();
  // A day passes through empty, and the year 0002, while it is typed.
  const lastWhole = useRef<Days>({ ...initialValues });
  function follow({ target }: FormEvent): void {
    if (!(target instanceof HTMLInputElement) || !isWhole(target.value)) return;
    const name = DAYS.find((each) => each === target.name);
    if (!name) return;
    const days = lastWhole.current[name] ? daysBetween(lastWhole.current[name], target.value) : 0;
    lastWhole.current[name] = target.value;
    for (const later of DAYS.slice(DAYS.indexOf(name) + 1).filter((each) => isWhole(values[each]))) {
      lastWhole.current[later] = addDays(values[later], days);
      void setFieldValue(later, lastWhole.current[later], false);
    }
  }
  return (
    <div onChange={follow}>
      <FieldRow>
        <FormDayField name="sowOn" label={t`Sow on`} />
        <FormDayField name="plantOutOn" label={t`Plant out`} />
        <FormDayField name="harvestFrom" label={t`Harvest from`} />
        <FormDayField name="harvestTo" label={t`Harvest until`} />
      </FieldRow>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
        {t`Changing a day moves those after it. With no day to plant out, it is sown outside.`}
      </Typography>
    </div>
  );
}

function inputOf({
  location,
  quantity,
  plantOutOn,
  harvestFrom,
  harvestTo,
  ...asTyped
}: Partial<Values>): UpdatePlannedSowingInput {
  const orNull = (day: Day | undefined): Day | null | undefined => (day === '' ? null : day);
  return {
    ...asTyped,
    locationId: location && location.id,
    quantity: quantity === undefined ? undefined : Number(quantity),
    plantOutOn: orNull(plantOutOn),
    harvestFrom: orNull(harvestFrom),
    harvestTo: orNull(harvestTo),
  };
}

export function EditSowingDialog({
  sowing,
  onClose,
}: {
  sowing: PlannedDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const [update] = useUpdatePlannedSowingMutation();
  const { id, name, location, sowOn } = sowing;
  const start: Values = {
    name,
    location,
    sowOn,
    quantity: String(sowing.quantity),
    note: sowing.note ?? '',
    plantOutOn: sowing.plantOutOn ?? '',
    harvestFrom: sowing.harvestFrom ?? '',
    harvestTo: sowing.harvestTo ?? '',
  };
  return (
    <FormDialog
      title={t`Edit planned sowing`}
      initialValues={start}
      schema={SCHEMA}
      fallback={SAVE_FAILED}
      onSave={(_values, changed) => update({ variables: { id, input: inputOf(changed) } })}
      onClose={onClose}
    >
      {({ values, setFieldValue }) => (
        <>
          <FieldRow>
            <FormTextField name="name" label={t`Name`} required autoComplete="off" />
            <CountField name="quantity" label={t`Plants wanted`} />
          </FieldRow>
          <BedField
            varietyId={sowing.variety?.id}
            on={values.plantOutOn || values.sowOn}
            value={values.location}
            onChange={(bed) => void setFieldValue('location', bed)}
          />
          <DayFields />
          <FormTextField name="note" label={t`Note`} multiline minRows={2} />
        </>
      )}
    </FormDialog>
  );
}
