import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { useAnnounceDeleted } from '../bin/useRestore';
import { CrossDialog } from './CrossDialog';
import { type CrossDetailsFragment, useDeleteCrossMutation } from './crosses.generated';
import { LinkDialog, RaiseDialog } from './seedlingDialogs';

const DIALOGS = { raise: RaiseDialog, link: LinkDialog, edit: CrossDialog };

export function CrossActions({ cross }: { cross: CrossDetailsFragment }): ReactElement {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Dialog = dialog && DIALOGS[dialog];
  const navigate = useNavigate();
  const announceDeleted = useAnnounceDeleted();
  const [remove] = useDeleteCrossMutation();

  function afterDeleting(): void {
    announceDeleted(t`Cross deleted`, [cross.id]);
    void navigate(paths.crosses, { replace: true });
  }
  const more = [
    { label: t`Add a plant that you have`, onClick: () => setDialog('link') },
    {
      label: t`Delete`,
      destructive: true,
      onClick: () => announce(remove({ variables: { id: cross.id } }), afterDeleting, msg`Failed to delete the cross`),
    },
  ];
  return (
    <ForEditors>
      <Button variant="contained" onClick={() => setDialog('raise')}>{t`Add seedlings`}</Button>
      <Button variant="outlined" onClick={() => setDialog('edit')}>{t`Edit`}</Button>
      <ActionMenu subject={cross.formula} actions={more} />
      {Dialog && <Dialog cross={cross} onClose={() => setDialog(undefined)} />}
    </ForEditors>
  );
}
