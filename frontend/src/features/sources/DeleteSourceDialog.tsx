import { FAILED } from '@contract/messages';
import { counted } from '@contract/wording';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { toast } from '../../ui/toasts';
import { type SourceDetailsFragment, useDeleteSourceMutation } from './sources.generated';

interface DeleteSourceDialogProps {
  open: boolean;
  source: SourceDetailsFragment;
  onClose: () => void;
}

export function DeleteSourceDialog({ open, source, onClose }: DeleteSourceDialogProps): ReactElement {
  const [deleteSource, { loading, error, reset }] = useDeleteSourceMutation();

  const close = (): void => {
    reset();
    onClose();
  };
  const confirm = (): void => {
    deleteSource({ variables: { id: source.id } })
      .then(() => {
        toast.success('Source deleted');
        onClose();
      })
      // A failure is shown through `error`.
      .catch(() => undefined);
  };

  return (
    <ConfirmDialog
      open={open}
      title="Delete this source?"
      confirmLabel="Delete"
      pending={loading}
      error={error && errorMessage(error, FAILED.deleteSource)}
      onConfirm={confirm}
      onClose={close}
    >
      <strong>{source.name}</strong> will be deleted for good.
      {source.plantCount > 0 && ` Your ${counted(source.plantCount, 'plant')} from it will stay, without a source.`}
    </ConfirmDialog>
  );
}
