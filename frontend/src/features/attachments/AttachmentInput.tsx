import { ATTACHING_FAILED, ATTACHMENT_TOO_LARGE, MAX_PHOTO_BYTES } from '@contract/photos';
import { t } from '@lingui/core/macro';
import CircularProgress from '@mui/material/CircularProgress';
import { type ChangeEvent, type ReactElement, type Ref, useState } from 'react';
import { errorMessage, mayPass, Refusal } from '../../lib/errors';
import { say } from '../../lib/language';
import { rest } from '../../lib/rest';
import { write } from '../../lib/writes';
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

/** Seen only while it sends. A click on `ref` opens the file chooser. */
export function AttachmentInput({ plantId, ref }: { plantId: string; ref: Ref<HTMLInputElement> }): ReactElement {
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
    <>
      <input ref={ref} hidden type="file" accept="application/pdf,.pdf" multiple onChange={take} />
      {isSending && <CircularProgress size={20} aria-label={t`Saving...`} sx={{ alignSelf: 'center', ml: 2 }} />}
    </>
  );
}
