import { t } from '@lingui/core/macro';
import CheckIcon from '@mui/icons-material/CheckCircle';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { PhotoImage, photoLabel, type Picture } from './PhotoImage';

interface PhotoTimelineProps<Photo> {
  photos: readonly Photo[];
  coverId?: string | undefined;
  /** Set while photos are being chosen rather than opened. */
  chosen?: readonly Picture[] | undefined;
  onPick: (photo: Photo) => void;
}

const TILES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(clamp(88px, 15vw, 124px), 1fr))',
  gap: 1.25,
  m: 0,
  p: 0,
};
export const CORNER = {
  position: 'absolute',
  top: 6,
  left: 6,
  borderRadius: '12px',
  bgcolor: 'background.paper',
  color: 'primary.main',
};

/** The latest first, each over its date. */
export function PhotoTimeline<Photo extends Picture>({
  photos,
  coverId,
  chosen,
  onPick,
}: PhotoTimelineProps<Photo>): ReactElement {
  return (
    <Box component="ol" aria-label={t`Photo timeline`} sx={TILES}>
      {photos.map((photo) => {
        const isChosen = chosen?.some((each) => each.id === photo.id);
        return (
          <Box component="li" key={photo.id} sx={{ position: 'relative', minWidth: 0, listStyle: 'none' }}>
            <ButtonBase
              aria-label={photoLabel(photo)}
              aria-pressed={isChosen}
              onClick={() => onPick(photo)}
              sx={{ display: 'block', width: '100%', aspectRatio: '1', borderRadius: '10px', overflow: 'hidden' }}
            >
              <Box sx={{ position: 'absolute', inset: 0 }}>
                <PhotoImage photo={photo} alt="" />
              </Box>
            </ButtonBase>
            {isChosen && <CheckIcon sx={CORNER} />}
            {!chosen && photo.id === coverId && (
              <Box sx={{ ...CORNER, px: 1, typography: 'caption', pointerEvents: 'none' }}>{t`Cover`}</Box>
            )}
            <Typography variant="caption" color="textSecondary" component="time" dateTime={photo.takenOn}>
              {formatDay(photo.takenOn)}
            </Typography>
            {photo.caption && (
              <Typography variant="caption" component="p" noWrap>
                {photo.caption}
              </Typography>
            )}
          </Box>
        );
      })}
    </Box>
  );
}
