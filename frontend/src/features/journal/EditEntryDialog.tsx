import { isCare } from '@contract/care';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useToday } from '../../lib/useViewer';
import { Modal } from '../../ui/Modal';
import { SaveForm } from '../../ui/SaveForm';
import { useUnitSystem } from './unitSystem';
import { EntryFields } from './EntryFields';
import { entryInput, entrySchema, entryValues } from './entryValues';
import { type EntryDetailsFragment, useUpdateJournalEntryMutation } from './journal.generated';

export function EditEntryDialog({
  entry,
  onClose,
}: {
  entry: EntryDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const [update] = useUpdateJournalEntryMutation();
  const kind = isCare(entry.kind) ? entry.kind : undefined;
  return (
    <Modal open onClose={onClose} title={t`Edit entry`}>
      <SaveForm
        initialValues={entryValues(kind ?? 'NOTE', useToday(), useUnitSystem(), entry)}
        schema={entrySchema}
        fallback={msg`Failed to update the entry`}
        onSave={async (values) => {
          await update({ variables: { id: entry.id, input: { ...entryInput(values), kind: kind && values.kind } } });
          onClose();
        }}
      >
        <EntryFields plantId={entry.plant.id} onCancel={onClose} kindIsFixed={!kind} waitsForPhotos />
      </SaveForm>
    </Modal>
  );
}
