import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAnnounceDeleted } from '../bin/useRestore';
import { useAssignees } from '../sharing/useAssignees';
import { AssignLocationDialog } from './AssignLocationDialog';
import { LocationDialog } from './LocationDialog';
import { type LocationDetailsFragment, useDeleteLocationMutation } from './locations.generated';

interface LocationMenuProps {
  location: LocationDetailsFragment;
  /** Called as the deletion is sent, for a screen that cannot outlast it. */
  onDeleting?: () => void;
}

export function LocationMenu({ location, onDeleting }: LocationMenuProps): ReactElement | null {
  const [dialog, setDialog] = useState<'edit' | 'assign' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const [remove] = useDeleteLocationMutation();
  const announceDeleted = useAnnounceDeleted();
  const hasHelp = useAssignees().length > 0;
  if (!useCanEdit()) return null;

  const { id, name, parent } = location;
  const confirmDelete = (): void => {
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Location deleted`, [id]),
      msg`Failed to delete the location`,
    );
    close();
    onDeleting?.();
  };
  const place = <strong>{name}</strong>;
  return (
    <>
      <ActionMenu
        subject={location.path}
        actions={[
          { label: t`Edit or move`, onClick: () => setDialog('edit') },
          ...(hasHelp ? [{ label: t`Assign to a member`, onClick: () => setDialog('assign') }] : []),
          { label: t`Delete`, destructive: true, onClick: () => setDialog('delete') },
        ]}
      />
      {dialog === 'assign' && <AssignLocationDialog location={location} onClose={close} />}
      {dialog === 'edit' && <LocationDialog open editing={location} start={{ name, parent }} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'delete'}
        title={t`Delete this location?`}
        confirmLabel={t`Delete`}
        onConfirm={confirmDelete}
        onClose={close}
      >
        <Trans>
          The plants in {place} will stay, without a location. Any locations inside it move up a level and keep their
          plants. Its own tasks, notes and photos pass to the garden.
        </Trans>
      </ConfirmDialog>
    </>
  );
}
