import { type ReactElement, useState } from 'react';
import { useCanEdit } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { LocationDialog } from './LocationDialog';
import { type LocationDetailsFragment, useDeleteLocationMutation } from './locations.generated';

interface LocationMenuProps {
  location: LocationDetailsFragment;
  /** Called as the deletion is sent, for a screen that cannot outlast it. */
  onDeleting?: () => void;
}

export function LocationMenu({ location, onDeleting }: LocationMenuProps): ReactElement | null {
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const [remove] = useDeleteLocationMutation();
  if (!useCanEdit()) return null;

  const { id, name, parent } = location;
  const confirmDelete = (): void => {
    announce(remove({ variables: { id } }), 'Location deleted', 'Failed to delete the location');
    close();
    onDeleting?.();
  };
  return (
    <>
      <ActionMenu
        subject={location.path}
        actions={[
          { label: 'Rename or move', onClick: () => setDialog('edit') },
          { label: 'Delete', destructive: true, onClick: () => setDialog('delete') },
        ]}
      />
      <LocationDialog open={dialog === 'edit'} editing={location} start={{ name, parent }} onClose={close} />
      <ConfirmDialog
        open={dialog === 'delete'}
        title="Delete this location?"
        confirmLabel="Delete"
        onConfirm={confirmDelete}
        onClose={close}
      >
        The plants in <strong>{name}</strong> will stay, without a location. Any locations inside it move up a level and
        keep their plants.
      </ConfirmDialog>
    </>
  );
}
