import { required } from '@contract/checks';
import { addDays } from '@contract/days';
import { NO_LOCATIONS, sitterChecks } from '@contract/sitters';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { array, object } from 'yup';
import { say } from '../../lib/language';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDayField } from '../../ui/FormDayField';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { LocationChoices } from './LocationChoices';
import {
  type SitterLinkDetailsFragment,
  useCreateSitterLinkMutation,
  useUpdateSitterLinkMutation,
} from './sitters.generated';

interface Props {
  /** The link to change. Without it, one is made. */
  editing?: SitterLinkDetailsFragment;
  onClose: () => void;
}

const DAY = checked(required(msg`Choose a date`));
const SCHEMA = object({
  name: checked(sitterChecks.name),
  instructions: checked(sitterChecks.instructions),
  startsOn: DAY,
  endsOn: DAY,
  locations: array().when('isLimited', { is: true, then: (list) => list.min(1, say(NO_LOCATIONS)) }),
});

export function SitterLinkDialog({ editing, onClose }: Props): ReactElement {
  const today = useToday();
  const [create] = useCreateSitterLinkMutation();
  const [update] = useUpdateSitterLinkMutation();
  const start = {
    name: editing?.name ?? '',
    startsOn: editing?.startsOn ?? today,
    endsOn: editing?.endsOn ?? addDays(today, 6),
    isLimited: Boolean(editing?.locations),
    locations: editing?.locations ?? [],
    instructions: editing?.instructions ?? '',
  };

  async function save({ name, isLimited, locations, ...details }: typeof start): Promise<void> {
    const input = { ...details, locationIds: isLimited ? locations.map(({ id }) => id) : null };
    if (editing) await update({ variables: { id: editing.id, input } });
    else await create({ variables: { input: { ...input, name } } });
    toast.success(editing ? t`Link changed. Its address stays the same` : t`Link made: copy it and pass it on`);
    onClose();
  }

  return (
    <Modal open onClose={onClose} title={editing ? t`Change the sitter’s link` : t`New sitter’s link`} sheet>
      <SaveForm initialValues={start} schema={SCHEMA} fallback={msg`Failed to save the sitter's link`} onSave={save}>
        {({ values }) => (
          <>
            <FormTextField name="name" label={t`Sitter’s name`} autoComplete="off" disabled={editing !== undefined} />
            <FieldRow minWidth={150}>
              <FormDayField name="startsOn" label={t`First day`} />
              <FormDayField name="endsOn" label={t`Last day`} />
            </FieldRow>
            <FormCheckbox name="isLimited" label={t`Only some locations`} />
            {values.isLimited && <LocationChoices name="locations" />}
            <FormTextField
              name="instructions"
              label={t`Instructions`}
              helperText={t`Optional, such as where the watering can is. Anyone with the link can read them`}
              multiline
              minRows={2}
            />
            <ModalSubmit onCancel={onClose}>{editing ? t`Save` : t`Make link`}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
