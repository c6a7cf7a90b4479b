import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import { ActionMenu } from '../../../ui/ActionMenu';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { toast } from '../../../ui/toasts';
import { type EditableBadgeFragment, useDeleteBadgeMutation } from './badgeAdmin.generated';
import { BadgeEditor } from './BadgeEditor';

export function BadgeActions({ badge }: { badge: EditableBadgeFragment }): ReactElement {
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const [deleteBadge, { loading, error, reset }] = useDeleteBadgeMutation();
  const close = (): void => {
    setDialog(undefined);
    reset();
  };
  const remove = (): void =>
    void deleteBadge({ variables: { id: badge.id } }).then(
      () => {
        close();
        toast.success(t`Badge deleted`);
      },
      () => undefined,
    );

  return (
    <>
      <ActionMenu
        subject={badge.name}
        actions={[
          { label: t`Edit`, onClick: () => setDialog('edit') },
          { label: t`Delete`, onClick: () => setDialog('delete'), destructive: true },
        ]}
      />
      {dialog === 'edit' && <BadgeEditor badge={badge} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'delete'}
        title={t`Delete ${{ name: badge.name }}?`}
        confirmLabel={t`Delete`}
        pending={loading}
        error={error && errorMessage(error, msg`Failed to delete badge`)}
        onConfirm={remove}
        onClose={close}
      >
        {t`Everyone who has earned it loses it. This cannot be undone.`}
      </ConfirmDialog>
    </>
  );
}
