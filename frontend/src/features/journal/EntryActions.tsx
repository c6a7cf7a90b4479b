import { type ReactElement, Suspense, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { lazyNamed } from '../../lib/lazyNamed';
import { ActionMenu } from '../../ui/ActionMenu';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { entryTitle } from './entryWords';
import { type EntryDetailsFragment, useDeleteJournalEntriesMutation } from './journal.generated';

// The dashboard shows entries, and has no other need of forms.
const EditEntryDialog = lazyNamed('EditEntryDialog', () => import('./EditEntryDialog'));

interface Props {
  entry: EntryDetailsFragment;
  onClose: () => void;
}

const nameOf = (entry: EntryDetailsFragment): string => `${entryTitle(entry)}, ${formatDay(entry.date)}`;

function DeleteEntryDialog({ entry, onClose }: Props): ReactElement {
  const [remove, { loading, error }] = useDeleteJournalEntriesMutation();
  return (
    <ConfirmDialog
      open
      title="Delete this entry?"
      confirmLabel="Delete"
      pending={loading}
      error={error && errorMessage(error, 'Failed to delete the entry')}
      onConfirm={() => void remove({ variables: { ids: [entry.id] } }).then(onClose, () => undefined)}
      onClose={onClose}
    >
      <strong>{nameOf(entry)}</strong> will be deleted for good.
    </ConfirmDialog>
  );
}

export function EntryActions({ entry }: Pick<Props, 'entry'>): ReactElement {
  const [open, setOpen] = useState<'edit' | 'delete'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <ActionMenu
        subject={nameOf(entry)}
        actions={[
          { label: 'Edit', onClick: () => setOpen('edit') },
          { label: 'Delete', onClick: () => setOpen('delete'), destructive: true },
        ]}
      />
      <Suspense>{open === 'edit' && <EditEntryDialog entry={entry} onClose={close} />}</Suspense>
      {open === 'delete' && <DeleteEntryDialog entry={entry} onClose={close} />}
    </>
  );
}
