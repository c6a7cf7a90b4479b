import { t } from '@lingui/core/macro';
import AddPhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import CameraIcon from '@mui/icons-material/PhotoCameraOutlined';
import Button from '@mui/material/Button';
import { type ChangeEvent, type ReactElement, useRef } from 'react';

const ACCEPTED = 'image/jpeg,image/png,image/webp,image/avif,image/heic,image/heif,.heic,.heif';

/** Only a touch screen is likely to have a camera that a file field can open. */
const ON_TOUCH_SCREENS = { '@media not (any-pointer: coarse)': { display: 'none' } };

export function AddPhotoButtons({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const camera = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    onFiles([...(target.files ?? [])]);
    // Lets the same file be chosen again.
    target.value = '';
  };
  return (
    <>
      <input ref={chooser} hidden type="file" accept={ACCEPTED} multiple onChange={take} />
      <input ref={camera} hidden type="file" accept="image/*" capture="environment" onChange={take} />
      <Button size="small" startIcon={<CameraIcon />} sx={ON_TOUCH_SCREENS} onClick={() => camera.current?.click()}>
        {t`Camera`}
      </Button>
      <Button size="small" startIcon={<AddPhotoIcon />} onClick={() => chooser.current?.click()}>
        {t`Add photos`}
      </Button>
    </>
  );
}
