import { daysBetween } from '@contract/days';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { Modal } from '../../ui/Modal';
import { PhotoImage } from './PhotoImage';
import type { PhotoFaceFragment } from './photos.generated';

/** Two photos side by side, the earlier on the left. */
export function PhotoComparison({
  photos,
  onClose,
}: {
  photos: readonly PhotoFaceFragment[];
  onClose: () => void;
}): ReactElement | null {
  const [before, after] = photos.toSorted((a, b) => a.takenOn.localeCompare(b.takenOn));
  if (!before || !after) return null;
  const days = daysBetween(before.takenOn, after.takenOn);
  const aspectRatio = Math.min(before.width / before.height, after.width / after.height);
  return (
    <Modal
      open
      onClose={onClose}
      size="xl"
      sheet
      title={days === 0 ? t`On the same day` : plural(days, { one: '# day apart', other: '# days apart' })}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1 }}>
        {[before, after].map((photo) => (
          <Box component="figure" key={photo.id} sx={{ m: 0 }}>
            <Box sx={{ aspectRatio, width: '100%', maxHeight: '65dvh', borderRadius: '10px', overflow: 'hidden' }}>
              <PhotoImage photo={photo} size="preview" fit="contain" />
            </Box>
            <Typography component="figcaption" variant="body2" sx={{ mt: 1, textAlign: 'center' }}>
              {formatDay(photo.takenOn)}
            </Typography>
          </Box>
        ))}
      </Box>
    </Modal>
  );
}
