import { required } from '@contract/checks';
import { TAKEN_IN_FUTURE } from '@contract/photos';
import { msg } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { FormDayField } from '../../ui/FormDayField';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import {
  type PhotoFaceFragment,
  useDeletePhotoMutation,
  useSetCoverPhotoMutation,
  useUpdatePhotoMutation,
} from './photos.generated';

interface PhotoActionsProps {
  photo: PhotoFaceFragment;
  isCover: boolean;
}

const DATE_SCHEMA = object({ takenOn: checked(required(msg`Date is required`)) });

export function PhotoActions({ photo: { id, takenOn }, isCover }: PhotoActionsProps): ReactElement {
  const [dialog, setDialog] = useState<'date' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const [setCover] = useSetCoverPhotoMutation();
  const [update] = useUpdatePhotoMutation();
  const [remove] = useDeletePhotoMutation();

  const makeCover = (): void =>
    announce(setCover({ variables: { id } }), 'Cover photo changed', 'Failed to change the cover photo');
  const saveDate = async (input: { takenOn: string }): Promise<void> => {
    await update({ variables: { id, input } });
    close();
  };
  const confirmDelete = (): void => {
    close();
    announce(remove({ variables: { id } }), 'Photo deleted', 'Failed to delete the photo');
  };

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      <Button variant="outlined" disabled={isCover} onClick={makeCover}>
        {isCover ? 'Cover photo' : 'Make cover'}
      </Button>
      <Button variant="outlined" onClick={() => setDialog('date')}>
        Change date
      </Button>
      <Button color="error" onClick={() => setDialog('delete')}>
        Delete
      </Button>
      <Modal open={dialog === 'date'} onClose={close} title="When was it taken?" size="sm" sheet>
        <SaveForm
          initialValues={{ takenOn }}
          schema={DATE_SCHEMA}
          fallback="Failed to change the photo"
          onSave={saveDate}
        >
          <FormDayField name="takenOn" label="Taken on" ifFuture={TAKEN_IN_FUTURE} />
          <ModalSubmit onCancel={close}>Save</ModalSubmit>
        </SaveForm>
      </Modal>
      <ConfirmDialog
        open={dialog === 'delete'}
        title="Delete this photo?"
        confirmLabel="Delete photo"
        onConfirm={confirmDelete}
        onClose={close}
      >
        It will be deleted for good.{isCover && ' The earliest added of any others becomes the cover.'}
      </ConfirmDialog>
    </Box>
  );
}
