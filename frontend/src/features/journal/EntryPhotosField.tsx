import { CARE_LIMITS, TOO_MANY_PHOTOS } from '@contract/care';
import { PAGE_SIZE } from '@contract/limits';
import { t } from '@lingui/core/macro';
import ChosenIcon from '@mui/icons-material/CheckCircle';
import AlbumIcon from '@mui/icons-material/PhotoLibraryOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import FormHelperText from '@mui/material/FormHelperText';
import { useFormikContext } from 'formik';
import { type ReactElement, useEffect, useState } from 'react';
import { say } from '../../lib/language';
import { arrivals } from '../../lib/offline/sending';
import { AddPhotoButtons } from '../photos/AddPhotoButtons';
import { PhotoImage } from '../photos/PhotoImage';
import { usePlantPhotosQuery } from '../photos/photos.generated';
import { UploadProgress } from '../photos/UploadProgress';
import { keepPhotos } from '../photos/unsentPhotos';
import type { EntryValues } from './entryValues';

const TILE = { flex: 'none', width: 72, height: 72, borderRadius: '10px', overflow: 'hidden' };
const TICK = { position: 'absolute', top: 4, right: 4, borderRadius: '50%', bgcolor: 'background.paper' };

/** A new photo goes to the plant's album as soon as it is chosen, and the entry only names it. */
export function EntryPhotosField({ plantId }: { plantId: string }): ReactElement {
  const { values, setValues, setFieldValue } = useFormikContext<EntryValues>();
  const [showsAlbum, setShowsAlbum] = useState(false);
  const { data, previousData } = usePlantPhotosQuery({ variables: { id: plantId, limit: PAGE_SIZE.max, offset: 0 } });
  const album = (data ?? previousData)?.plant?.photos.items ?? [];
  const isChosen = ({ id }: { id: string }): boolean => values.photoIds.includes(id);

  const toggle = (id: string): void => {
    const { photoIds } = values;
    void setFieldValue('photoIds', photoIds.includes(id) ? photoIds.filter((each) => each !== id) : [...photoIds, id]);
  };
  const add = (files: File[]): void =>
    void setFieldValue('photoKeys', [...values.photoKeys, ...keepPhotos(plantId, files)]);

  useEffect(() => {
    const listening = arrivals.subscribe(({ unsent: { clientKey }, ids }) => {
      const withArrival = (latest: EntryValues): EntryValues => {
        const photoKeys = latest.photoKeys.filter((key) => key !== clientKey);
        const isOwn = photoKeys.length < latest.photoKeys.length;
        return isOwn ? { ...latest, photoKeys, photoIds: [...latest.photoIds, ...ids] } : latest;
      };
      void setValues(withArrival, false);
    });
    return () => listening.unsubscribe();
  }, [setValues]);

  return (
    <div>
      <UploadProgress plantId={plantId} />
      <Box role="group" aria-label={t`Photos of this entry`} sx={{ display: 'flex', gap: 1, overflowX: 'auto' }}>
        {(showsAlbum ? album : album.filter(isChosen)).map((photo) => (
          <ButtonBase
            key={photo.id}
            focusRipple
            aria-pressed={isChosen(photo)}
            onClick={() => toggle(photo.id)}
            sx={TILE}
          >
            <PhotoImage photo={photo} />
            {isChosen(photo) && <ChosenIcon color="primary" sx={TICK} />}
          </ButtonBase>
        ))}
      </Box>
      {values.photoIds.length + values.photoKeys.length > CARE_LIMITS.photos && (
        <FormHelperText error>{say(TOO_MANY_PHOTOS)}</FormHelperText>
      )}
      <AddPhotoButtons onFiles={add} />
      {!showsAlbum && !album.every(isChosen) && (
        <Button size="small" startIcon={<AlbumIcon />} onClick={() => setShowsAlbum(true)}>
          {t`From its photos`}
        </Button>
      )}
    </div>
  );
}
