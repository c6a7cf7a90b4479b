import { careChecks } from '@contract/care';
import { required } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import {
  type NoteFaceFragment,
  useCreateLocationNoteMutation,
  useUpdateLocationNoteMutation,
} from './ground.generated';
import { type Place, PlaceField } from './PlaceField';

type Values = Pick<NoteFaceFragment, 'note' | 'date' | 'location'>;

interface NoteDialogProps {
  /** The note to change. Without it, one is added, which starts at `place`. */
  editing?: NoteFaceFragment;
  place?: Place;
  onClose: () => void;
}

const SCHEMA = object({ note: checked(careChecks.locationNote), date: checked(required(msg`Date is required`)) });

export function NoteDialog({ editing, place = null, onClose }: NoteDialogProps): ReactElement {
  const today = useToday();
  const [create] = useCreateLocationNoteMutation();
  const [update] = useUpdateLocationNoteMutation();
  const { note, date, location } = editing ?? { note: '', date: today, location: place };

  function save(
    { location: chosen, ...values }: Values,
    { location: moved, ...changed }: Partial<Values>,
  ): Promise<unknown> {
    return editing
      ? update({ variables: { id: editing.id, input: { ...changed, locationId: moved && moved.id } } })
      : create({ variables: { input: { ...values, locationId: chosen?.id } } });
  }

  return (
    <FormDialog<Values>
      title={editing ? t`Edit note` : t`Add a note`}
      initialValues={{ note, date, location }}
      schema={SCHEMA}
      fallback={msg`Failed to save the note`}
      onSave={save}
      onClose={onClose}
    >
      <FormTextField name="note" label={t`Note`} required multiline minRows={3} autoFocus />
      <FormDayField name="date" label={t`Date`} ifFuture={msg`Date cannot be in the future`} />
      <PlaceField />
    </FormDialog>
  );
}
