import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ForEditors } from '../../ui/ForEditors';
import { Modal } from '../../ui/Modal';
import { useAnnounceDeleted } from '../bin/useRestore';
import { PhotoDetailsForm } from './PhotoDetailsForm';
import { type AlbumPhotoFragment, useDeletePhotoMutation, useSetCoverPhotoMutation } from './photos.generated';

interface PhotoActionsProps {
  photo: AlbumPhotoFragment;
  isCover: boolean;
}

export function PhotoActions({ photo, isCover }: PhotoActionsProps): ReactElement {
  const { id } = photo;
  const [dialog, setDialog] = useState<'details' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const [setCover] = useSetCoverPhotoMutation();
  const [remove] = useDeletePhotoMutation();
  const announceDeleted = useAnnounceDeleted();

  const makeCover = (): void =>
    announce(setCover({ variables: { id } }), t`Cover photo changed`, msg`Failed to change the cover photo`);
  const confirmDelete = (): void => {
    close();
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Photo deleted`, [id]),
      msg`Failed to delete the photo`,
    );
  };

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      <ForEditors>
        <Button variant="outlined" disabled={isCover} onClick={makeCover}>
          {isCover ? t`Cover photo` : t`Make cover`}
        </Button>
      </ForEditors>
      <Button variant="outlined" onClick={() => setDialog('details')}>
        {t`Edit or move`}
      </Button>
      <Button color="error" onClick={() => setDialog('delete')}>
        {t`Delete`}
      </Button>
      <Modal open={dialog === 'details'} onClose={close} title={t`Edit photo`} size="sm" sheet>
        <PhotoDetailsForm photo={photo} onDone={close} />
      </Modal>
      <ConfirmDialog
        open={dialog === 'delete'}
        title={t`Delete this photo?`}
        confirmLabel={t`Delete photo`}
        onConfirm={confirmDelete}
        onClose={close}
      >
        {t`It will go to the bin.`} {isCover && t`The earliest added of any others becomes the cover.`}
      </ConfirmDialog>
    </Box>
  );
}
