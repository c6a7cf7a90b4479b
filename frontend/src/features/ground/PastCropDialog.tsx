import { BED_YEARS } from '@contract/beds';
import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { FormikHelpers } from 'formik';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { Modal, ModalActions } from '../../ui/Modal';
import { Notice } from '../../ui/Notice';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { VarietyField } from '../plants/VarietyField';
import type { VarietyDetailsFragment } from '../varieties/varieties.generated';
import { useCreatePastCropMutation } from './beds.generated';

/** Named as in a plant's form, whose variety field fills in the name. */
interface Values {
  year: string;
  variety: VarietyDetailsFragment | null;
  displayName: string;
}

const SCHEMA = object({
  year: checked((year) =>
    /^\d{4}$/.test(year.trim()) && Number(year) >= BED_YEARS.first ? undefined : msg`Enter a year`,
  ),
  displayName: checked(checks.displayName),
});

/** It stays open with its year, since a bed's past is typed in one sitting. */
export function PastCropDialog({ locationId, onClose }: { locationId: string; onClose: () => void }): ReactElement {
  const lastYear = Number(useToday().slice(0, 4)) - 1;
  const [create] = useCreatePastCropMutation();
  const [added, setAdded] = useState<string>();

  async function save(
    { year, variety, displayName: name }: Values,
    { resetForm }: FormikHelpers<Values>,
  ): Promise<void> {
    await create({ variables: { input: { locationId, name, year: Number(year), plantVarietyId: variety?.id } } });
    setAdded(t`Added ${name} to ${year}`);
    resetForm({ values: { year, variety: null, displayName: '' } });
  }

  return (
    <Modal open onClose={onClose} title={t`Add a past crop`}>
      <SaveForm<Values>
        initialValues={{ year: String(lastYear), variety: null, displayName: '' }}
        schema={SCHEMA}
        fallback={msg`Failed to save the crop`}
        onSave={save}
      >
        <FormTextField
          name="year"
          label={t`Year`}
          autoComplete="off"
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
        />
        <VarietyField />
        <FormTextField
          name="displayName"
          label={t`Name`}
          autoComplete="off"
          helperText={t`Without a variety its family is unknown, and it gives no warning`}
        />
        {added && <Notice severity="success">{added}</Notice>}
        <ModalActions>
          <Button color="inherit" onClick={onClose}>{t`Done`}</Button>
          <SubmitButton>{t`Add crop`}</SubmitButton>
        </ModalActions>
      </SaveForm>
    </Modal>
  );
}
