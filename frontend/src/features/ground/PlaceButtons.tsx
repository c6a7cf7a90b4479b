import { t } from '@lingui/core/macro';
import NoteIcon from '@mui/icons-material/EditNoteOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useUnsent } from '../../lib/offline/outbox';
import { useCanCare, useCollections } from '../../lib/useCollection';
import { AddPhotoButtons } from '../photos/AddPhotoButtons';
import { UploadRow } from '../photos/UploadProgress';
import { AddChoreButton } from './AddChoreButton';
import { NoteDialog } from './NoteDialog';
import type { Place } from './PlaceField';
import { keepGroundPhotos } from './unsentGroundPhotos';

/** Adds a task, a note or photos to a location or the garden, and shows the photos that are on their way. */
export function PlaceButtons({ place }: { place: Place }): ReactElement | null {
  const { open } = useCollections();
  const [isNoting, setNoting] = useState(false);
  const unsent = useUnsent('ground').filter(
    ({ work }) => work.collectionId === open?.id && work.locationId === place?.id,
  );
  if (!useCanCare()) return null;
  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 0.5 }}>
        <AddChoreButton place={place} />
        <Button size="small" startIcon={<NoteIcon />} onClick={() => setNoting(true)}>
          {t`Add a note`}
        </Button>
        {open && <AddPhotoButtons onFiles={(files) => keepGroundPhotos(open.id, place?.id, files)} />}
        {isNoting && <NoteDialog place={place} onClose={() => setNoting(false)} />}
      </Box>
      {unsent.map((photo) => (
        <UploadRow key={photo.clientKey} photo={photo} />
      ))}
    </>
  );
}
