import { checks } from '@contract/checks';
import { fileNameOf } from '@contract/file-name';
import { msg, t } from '@lingui/core/macro';
import DownloadIcon from '@mui/icons-material/DownloadOutlined';
import IconButton from '@mui/material/IconButton';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { formatBytes } from '../../lib/bytes';
import { formatInstantDay } from '../../lib/dates';
import { download } from '../../lib/download';
import { checked } from '../../lib/validation';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { FormTextField } from '../../ui/fields';
import { ForEditors } from '../../ui/ForEditors';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { ListRow } from '../../ui/RowList';
import { SaveForm } from '../../ui/SaveForm';
import { useAnnounceDeleted } from '../bin/useRestore';
import {
  type AttachmentFaceFragment,
  useDeleteAttachmentMutation,
  useRenameAttachmentMutation,
} from './attachments.generated';

const SCHEMA = object({ name: checked(checks.attachmentName) });

export function AttachmentRow({ attachment }: { attachment: AttachmentFaceFragment }): ReactElement {
  const { id, name, extension, bytes, url, createdAt } = attachment;
  const [isRenaming, setRenaming] = useState(false);
  const close = (): void => setRenaming(false);
  const [rename] = useRenameAttachmentMutation();
  const [remove] = useDeleteAttachmentMutation();
  const announceDeleted = useAnnounceDeleted();

  const save = (): void =>
    announce(download(url, fileNameOf(name, extension)), t`Downloaded ${name}`, msg`Failed to download the attachment`);
  const saveName = async (values: { name: string }): Promise<void> => {
    await rename({ variables: { id, ...values } });
    close();
  };
  const moveToBin = (): void =>
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Attachment deleted`, [id]),
      msg`Failed to delete the attachment`,
    );

  return (
    <ListRow
      title={name}
      detail={[formatInstantDay(createdAt), extension.toUpperCase(), formatBytes(bytes)].join(' · ')}
    >
      <IconButton aria-label={t`Download ${name}`} onClick={save}>
        <DownloadIcon />
      </IconButton>
      <ForEditors>
        <ActionMenu
          subject={name}
          actions={[
            { label: t`Rename`, onClick: () => setRenaming(true) },
            { label: t`Delete`, destructive: true, onClick: moveToBin },
          ]}
        />
      </ForEditors>
      <Modal open={isRenaming} onClose={close} title={t`Rename`} size="sm" sheet>
        <SaveForm
          initialValues={{ name }}
          schema={SCHEMA}
          fallback={msg`Failed to rename the attachment`}
          onSave={saveName}
        >
          <FormTextField name="name" label={t`Name`} required autoFocus autoComplete="off" />
          <ModalSubmit onCancel={close}>{t`Save`}</ModalSubmit>
        </SaveForm>
      </Modal>
    </ListRow>
  );
}
