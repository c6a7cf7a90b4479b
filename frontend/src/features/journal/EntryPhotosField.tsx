import { CARE_LIMITS } from '@contract/care';
import { PAGE_SIZE } from '@contract/limits';
import ChosenIcon from '@mui/icons-material/CheckCircle';
import AlbumIcon from '@mui/icons-material/PhotoLibraryOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import FormHelperText from '@mui/material/FormHelperText';
import { useFormikContext } from 'formik';
import { type ReactElement, useState } from 'react';
import { AddPhotoButtons } from '../photos/AddPhotoButtons';
import { PhotoImage } from '../photos/PhotoImage';
import { usePlantPhotosQuery } from '../photos/photos.generated';
import { UploadProgress } from '../photos/UploadProgress';
import type { PhotoUploader } from '../photos/usePhotoUpload';
import type { EntryValues } from './entryValues';

const TILE = { flex: 'none', width: 72, height: 72, borderRadius: '10px', overflow: 'hidden' };
const TICK = { position: 'absolute', top: 4, right: 4, borderRadius: '50%', bgcolor: 'background.paper' };

/** A new photo goes to the plant's album as soon as it is chosen, and the entry only names it. */
export function EntryPhotosField({ plantId, uploader }: { plantId: string; uploader: PhotoUploader }): ReactElement {
  const { values, setValues } = useFormikContext<EntryValues>();
  const [showsAlbum, setShowsAlbum] = useState(false);
  const { data, previousData } = usePlantPhotosQuery({ variables: { id: plantId, limit: PAGE_SIZE.max, offset: 0 } });
  const album = (data ?? previousData)?.plant?.photos.items ?? [];
  const isChosen = ({ id }: { id: string }): boolean => values.photoIds.includes(id);

  // From the latest values, since the gardener goes on typing during an upload.
  const change = (next: (ids: string[]) => string[]): void =>
    void setValues((latest) => ({ ...latest, photoIds: next(latest.photoIds) }), false);
  const toggle = (id: string): void =>
    change((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]));
  const add = (files: File[]): void =>
    void uploader.upload(plantId, files).then((added) => change((ids) => [...ids, ...added.map(({ id }) => id)]));

  return (
    <div>
      <UploadProgress uploads={uploader.uploads} />
      <Box role="group" aria-label="Photos of this entry" sx={{ display: 'flex', gap: 1, overflowX: 'auto' }}>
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
      {values.photoIds.length > CARE_LIMITS.photos && (
        <FormHelperText error>An entry holds up to {CARE_LIMITS.photos} photos</FormHelperText>
      )}
      <AddPhotoButtons onFiles={add} />
      {!showsAlbum && !album.every(isChosen) && (
        <Button size="small" startIcon={<AlbumIcon />} onClick={() => setShowsAlbum(true)}>
          From its photos
        </Button>
      )}
    </div>
  );
}
