import { required } from '@contract/checks';
import { TAKEN_IN_FUTURE } from '@contract/photos';
import { msg, t } from '@lingui/core/macro';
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
import { useAnnounceDeleted } from '../bin/useRestore';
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
  const announceDeleted = useAnnounceDeleted();

  const makeCover = (): void =>
    announce(setCover({ variables: { id } }), t`Cover photo changed`, msg`Failed to change the cover photo`);
  const saveDate = async (input: { takenOn: string }): Promise<void> => {
    await update({ variables: { id, input } });
    close();
  };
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
      <Button variant="outlined" disabled={isCover} onClick={makeCover}>
        {isCover ? t`Cover photo` : t`Make cover`}
      </Button>
      <Button variant="outlined" onClick={() => setDialog('date')}>
        {t`Change date`}
      </Button>
      <Button color="error" onClick={() => setDialog('delete')}>
        {t`Delete`}
      </Button>
      <Modal open={dialog === 'date'} onClose={close} title={t`When was it taken?`} size="sm" sheet>
        <SaveForm
          initialValues={{ takenOn }}
          schema={DATE_SCHEMA}
          fallback={msg`Failed to change the photo`}
          onSave={saveDate}
        >
          <FormDayField name="takenOn" label={t`Taken on`} ifFuture={TAKEN_IN_FUTURE} />
          <ModalSubmit onCancel={close}>{t`Save`}</ModalSubmit>
        </SaveForm>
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
