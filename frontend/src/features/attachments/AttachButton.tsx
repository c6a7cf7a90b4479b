import { ATTACHING_FAILED, ATTACHMENT_TOO_LARGE, MAX_PHOTO_BYTES } from '@contract/photos';
import { t } from '@lingui/core/macro';
import AttachIcon from '@mui/icons-material/AttachFileOutlined';
import Button from '@mui/material/Button';
import { type ChangeEvent, type ReactElement, useRef, useState } from 'react';
import { errorMessage, mayPass, Refusal } from '../../lib/errors';
import { say } from '../../lib/language';
import { rest } from '../../lib/rest';
import { write } from '../../lib/writes';
import { ForEditors } from '../../ui/ForEditors';
import { toast } from '../../ui/toasts';

async function upload(plantId: string, file: File): Promise<void> {
  if (file.size > MAX_PHOTO_BYTES) throw new Refusal(say(ATTACHMENT_TOO_LARGE));
  const body = new FormData();
  body.set('name', file.name.replace(/(?<=.)\.pdf$/i, ''));
  body.set('file', file);
  const path = `/api/plants/${plantId}/attachments`;
  await write([path, file.name, file.size, file.lastModified].join(), (headers) =>
    rest('POST', path, { body, headers }),
  );
}

export function AttachButton({ plantId }: { plantId: string }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [isSending, setSending] = useState(false);

  async function attach(files: File[]): Promise<void> {
    setSending(true);
    for (const file of files) {
      const { name } = file;
      try {
        await upload(plantId, file);
        toast.success(t`Attached ${name}`);
      } catch (error) {
        const again = mayPass(error) && { action: { label: t`Try again`, onClick: (): void => void attach([file]) } };
        toast.error(t`${name}: ${{ problem: errorMessage(error, ATTACHING_FAILED) }}`, { ...again });
      }
    }
    setSending(false);
  }

  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    void attach([...(target.files ?? [])]);
    // Lets the same file be chosen again.
    target.value = '';
  };
  return (
    <ForEditors>
      <input ref={chooser} hidden type="file" accept="application/pdf,.pdf" multiple onChange={take} />
      <Button
        startIcon={<AttachIcon />}
        loading={isSending}
        loadingPosition="start"
        onClick={() => chooser.current?.click()}
      >
        {t`Attach a PDF`}
      </Button>
    </ForEditors>
  );
}
