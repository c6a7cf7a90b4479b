import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { changesBetween } from '../../lib/changes';
import type { CreateLocationInput, UpdateLocationInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { GROUND_RULES, GroundFields, groundOf, type GroundValues, groundValues } from './GroundFields';
import {
  type LocationDetailsFragment,
  type LocationNameFragment,
  useCreateLocationMutation,
  useUpdateLocationMutation,
} from './locations.generated';
import { LocationSearch } from './LocationSearch';

interface LocationValues {
  name: string;
  parent: LocationNameFragment | null;
}

interface LocationDialogProps {
  open: boolean;
  start: LocationValues;
  /** The location to change. Without it, one is added. */
  editing?: LocationDetailsFragment;
  onClose: () => void;
  onSaved?: (location: LocationNameFragment) => void;
}

const SCHEMA = object({ ...GROUND_RULES, name: checked(checks.locationName) });

const inputOf = ({
  name,
  parent,
  ...ground
}: LocationValues & GroundValues): CreateLocationInput & UpdateLocationInput => ({
  name,
  parentId: parent?.id ?? null,
  ...groundOf(ground),
});

export function LocationDialog({ open, start, editing, onClose, onSaved }: LocationDialogProps): ReactElement {
  const [create] = useCreateLocationMutation();
  const [update] = useUpdateLocationMutation();

  const initialValues = { ...start, ...groundValues(editing) };
  // As the gardener saw them, so that only what they change is sent.
  const [before] = useState(() => inputOf(initialValues));

  const save = async (values: LocationValues & GroundValues): Promise<void> => {
    const input = inputOf(values);
    const saved = editing
      ? (await update({ variables: { id: editing.id, input: changesBetween(before, input) } })).data?.updateLocation
      : (await create({ variables: { input } })).data?.createLocation;
    if (saved) onSaved?.(saved);
    onClose();
  };
  const isOutside = ({ path }: LocationNameFragment): boolean =>
    !editing || !`${path} › `.startsWith(`${editing.path} › `);

  return (
    <Modal open={open} onClose={onClose} title={editing ? t`Edit location` : t`Add a location`} size="sm">
      <SaveForm initialValues={initialValues} schema={SCHEMA} fallback={msg`Failed to save the location`} onSave={save}>
        {({ values, setFieldValue }) => (
          <>
            <FormTextField name="name" label={t`Name`} required autoFocus autoComplete="off" />
            <LocationSearch
              label={t`Inside`}
              helperText={t`Optional, such as the greenhouse that a bench stands in`}
              value={values.parent}
              onChange={(parent) => void setFieldValue('parent', parent)}
              allows={isOutside}
            />
            <GroundFields isInside={values.parent !== null} />
            <ModalSubmit onCancel={onClose}>{editing ? t`Save` : t`Add location`}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
