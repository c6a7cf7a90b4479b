import { t } from '@lingui/core/macro';
import CheckIcon from '@mui/icons-material/CheckCircle';
import QrCodeIcon from '@mui/icons-material/QrCode2Outlined';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { type ReactElement, useEffect, useRef } from 'react';
import { formatShortDay } from '../../lib/dates';
import { PhotoImage, photoLabel } from '../photos/PhotoImage';
import { CORNER } from '../photos/PhotoTimeline';
import type { WaitingPhotoFragment } from './inbox.generated';
import type { Choice } from './useChoice';

/** A strip on a phone, and a contact sheet beside the large photo on a desk. */
const SHEET = {
  position: 'relative',
  display: 'flex',
  flexWrap: { md: 'wrap' },
  alignContent: 'start',
  gap: 1,
  maxHeight: '72dvh',
  m: 0,
  p: 0.5,
  overflow: 'auto',
  '& li': { position: 'relative', flex: 'none', width: { xs: 76, md: 104 }, listStyle: 'none' },
  '& button': {
    display: 'block',
    width: '100%',
    height: { xs: 76, md: 104 },
    borderRadius: '10px',
    overflow: 'hidden',
  },
  '& [aria-pressed=true]': { border: 3, borderColor: 'primary.main' },
  '& svg': { ...CORNER, pointerEvents: 'none' },
};

export function InboxTiles({
  photos,
  choice,
}: {
  photos: readonly WaitingPhotoFragment[];
  choice: Choice;
}): ReactElement {
  const sheet = useRef<HTMLElement>(null);
  const currentId = choice.current?.id;
  const currentAt = photos.findIndex(({ id }) => id === currentId);
  useEffect(() => {
    sheet.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [currentId, currentAt]);

  return (
    <Box ref={sheet} component="ol" aria-label={t`Photos, in the order they were taken`} sx={SHEET}>
      {photos.map((photo) => {
        const isChosen = choice.chosen.includes(photo);
        return (
          <li key={photo.id} aria-current={photo.id === currentId}>
            <ButtonBase aria-label={photoLabel(photo)} aria-pressed={isChosen} onClick={() => choice.toggle(photo)}>
              <PhotoImage photo={photo} alt="" />
            </ButtonBase>
            {isChosen ? <CheckIcon /> : photo.showsLabel && <QrCodeIcon titleAccess={t`Label`} />}
            <Typography variant="caption" color="textSecondary" component="p" noWrap>
              {photo.proposedPlant?.displayName ?? formatShortDay(photo.takenOn)}
            </Typography>
          </li>
        );
      })}
    </Box>
  );
}
