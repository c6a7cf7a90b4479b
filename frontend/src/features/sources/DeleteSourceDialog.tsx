import { FAILED } from '@contract/messages';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { ConfirmDialog } from '../../ui/ConfirmDialog';

import { useAnnounceDeleted } from '../bin/useRestore';
import { type SourceDetailsFragment, useDeleteSourceMutation } from './sources.generated';

interface DeleteSourceDialogProps {
  open: boolean;
  source: SourceDetailsFragment;
  onClose: () => void;
}

export function DeleteSourceDialog({ open, source, onClose }: DeleteSourceDialogProps): ReactElement {
  const [deleteSource, { loading, error, reset }] = useDeleteSourceMutation();
  const announceDeleted = useAnnounceDeleted();

  const close = (): void => {
    reset();
    onClose();
  };
  const confirm = (): void => {
    deleteSource({ variables: { id: source.id } })
      .then(() => {
        announceDeleted(t`Source deleted`, [source.id]);
        onClose();
      })
      // A failure is shown through `error`.
      .catch(() => undefined);
  };

  const name = <strong>{source.name}</strong>;
  return (
    <ConfirmDialog
      open={open}
      title={t`Delete this source?`}
      confirmLabel={t`Delete`}
      pending={loading}
      error={error && errorMessage(error, FAILED.deleteSource)}
      onConfirm={confirm}
      onClose={close}
    >
      <Trans>{name} will go to the bin.</Trans>{' '}
      {source.plantCount > 0 &&
        plural(
          { count: source.plantCount },
          {
            one: 'Your # plant from it will stay, without a source.',
            other: 'Your # plants from it will stay, without a source.',
          },
        )}
    </ConfirmDialog>
  );
}
