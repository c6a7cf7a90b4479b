import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { type ReactElement, useState } from 'react';
import { PhotoImage } from '../photos/PhotoImage';
import type { PhotoFaceFragment } from '../photos/photos.generated';
import { PhotoViewer } from '../photos/PhotoViewer';

export function EntryPhotos({ photos }: { photos: readonly PhotoFaceFragment[] }): ReactElement | null {
  const [shownId, setShownId] = useState<string>();
  const shown = photos.find(({ id }) => id === shownId);
  if (photos.length === 0) return null;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
      {photos.map((photo) => (
        <ButtonBase
          key={photo.id}
          focusRipple
          onClick={() => setShownId(photo.id)}
          sx={{ width: 104, height: 104, borderRadius: '10px', overflow: 'hidden' }}
        >
          <PhotoImage photo={photo} />
        </ButtonBase>
      ))}
      {shown && <PhotoViewer photo={shown} among={photos} onShow={setShownId} />}
    </Box>
  );
}
