import { checks } from '@contract/checks';
import { MAX_COUNT } from '@contract/limits';
import { MAX_OFFSPRING } from '@contract/propagation';
import { msg, plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useToday } from '../../lib/useViewer';
import { checked, wholeNumber } from '../../lib/validation';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { useOpenLabels } from '../labels/handOver';
import { LocationField } from '../locations/LocationField';
import type { LocationNameFragment } from '../locations/locations.generated';
import { SAVE_FAILED } from './CrossDialog';
import { type CrossFaceFragment, useAddSeedlingsMutation, useRaiseSeedlingsMutation } from './crosses.generated';
import { type PlantOrName, PlantOrNameField } from './PlantOrNameField';

interface SeedlingDialogProps {
  cross: CrossFaceFragment;
  onClose: () => void;
}

const RAISING_SCHEMA = object({
  count: wholeNumber(MAX_OFFSPRING),
  quantity: wholeNumber(MAX_COUNT.quantity),
  displayName: checked(checks.displayName),
});

export function RaiseDialog({ cross, onClose }: SeedlingDialogProps): ReactElement {
  const [raise] = useRaiseSeedlingsMutation();
  const openLabels = useOpenLabels();
  const start = {
    count: '1',
    quantity: '1',
    displayName: cross.formula,
    isSeed: false,
    plantedDate: useToday(),
    location: null as LocationNameFragment | null,
  };

  async function save(
    { count, quantity, location, isSeed, plantedDate }: typeof start,
    { displayName }: Partial<typeof start>,
  ): Promise<void> {
    const input = {
      count: Number(count),
      quantity: Number(quantity),
      locationId: location?.id,
      displayName,
      isSeed,
      plantedDate,
    };
    const { data } = await raise({ variables: { id: cross.id, input } });
    const ids = data?.raiseSeedlings.map(({ id }) => id) ?? [];
    toast.success(plural({ count: ids.length }, { one: 'Added # plant', other: 'Added # plants' }), {
      action: { label: t`Print labels`, onClick: () => openLabels(ids) },
    });
  }

  return (
    <FormDialog
      title={t`Add seedlings`}
      submitLabel={t`Add plants`}
      initialValues={start}
      schema={RAISING_SCHEMA}
      fallback={msg`Failed to make the new plants`}
      onSave={save}
      onClose={onClose}
    >
      {({ values }) => (
        <>
          <FieldRow minWidth={130}>
            <CountField name="count" label={t`New plants`} autoFocus />
            <CountField name="quantity" label={t`Quantity of each`} />
          </FieldRow>
          <FormTextField name="displayName" label={t`Name`} helperText={t`Several plants get 1, 2, 3… after it.`} />
          <FormCheckbox name="isSeed" label={t`It is seed, to sow later`} />
          {!values.isSeed && (
            <FormDayField name="plantedDate" label={t`Sown`} ifFuture={msg`Date cannot be in the future`} />
          )}
          <LocationField />
        </>
      )}
    </FormDialog>
  );
}

export function LinkDialog({ cross, onClose }: SeedlingDialogProps): ReactElement {
  const [add] = useAddSeedlingsMutation();
  const start: { plant: PlantOrName | null } = { plant: null };
  const save = ({ plant }: typeof start): Promise<unknown> =>
    add({ variables: { id: cross.id, input: { plantIds: plant ? [plant.id] : [] } } });
  return (
    <FormDialog
      title={t`Add a plant that you have`}
      initialValues={start}
      schema={object()}
      fallback={SAVE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      <PlantOrNameField name="plant" label={t`Plant`} missing={msg`Choose a plant`} onlyPlants />
    </FormDialog>
  );
}
