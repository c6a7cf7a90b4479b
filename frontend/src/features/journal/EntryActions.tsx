import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactElement, Suspense, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { lazyNamed } from '../../lib/lazyNamed';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAnnounceDeleted } from '../bin/useRestore';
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
  const announceDeleted = useAnnounceDeleted();
  const onDeleted = (): void => {
    announceDeleted(t`Entry deleted`, [entry.id]);
    onClose();
  };
  const name = <strong>{nameOf(entry)}</strong>;
  return (
    <ConfirmDialog
      open
      title={t`Delete this entry?`}
      confirmLabel={t`Delete`}
      pending={loading}
      error={error && errorMessage(error, msg`Failed to delete the entry`)}
      onConfirm={() => void remove({ variables: { ids: [entry.id] } }).then(onDeleted, () => undefined)}
      onClose={onClose}
    >
      <Trans>{name} will go to the bin.</Trans>
    </ConfirmDialog>
  );
}

export function EntryActions({ entry }: Pick<Props, 'entry'>): ReactElement {
  const canEdit = useCanEdit();
  const [open, setOpen] = useState<'edit' | 'delete'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <ActionMenu
        subject={nameOf(entry)}
        actions={[
          ...(canEdit ? [{ label: t`Edit`, onClick: () => setOpen('edit') }] : []),
          { label: t`Delete`, onClick: () => setOpen('delete'), destructive: true },
        ]}
      />
      <Suspense>{open === 'edit' && <EditEntryDialog entry={entry} onClose={close} />}</Suspense>
      {open === 'delete' && <DeleteEntryDialog entry={entry} onClose={close} />}
    </>
  );
}
