import { t } from '@lingui/core/macro';
import PreviousIcon from '@mui/icons-material/ChevronLeft';
import NextIcon from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { formatDay } from '../../lib/dates';
import { Modal } from '../../ui/Modal';
import { PhotoImage, type Picture } from './PhotoImage';

interface PhotoViewerProps {
  photo: Picture & { url: string };
  /** What the arrows step through. */
  among: readonly Picture[];
  onShow: (id: string | undefined) => void;
  /** What the arrows do at the ends of `among`, if it is one page of several. */
  beyond?: { previous: (() => void) | undefined; next: (() => void) | undefined };
  /** What can be done to the photo. */
  children?: ReactNode;
}

export function PhotoViewer({ photo, among, onShow, beyond, children }: PhotoViewerProps): ReactElement {
  const index = among.findIndex((each) => each.id === photo.id);
  const show = (other: Picture | undefined): (() => void) | undefined => other && (() => onShow(other.id));
  const previous = show(among[index - 1]) ?? beyond?.previous;
  const next = show(among[index + 1]) ?? beyond?.next;
  return (
    <Modal open onClose={() => onShow(undefined)} title={formatDay(photo.takenOn)} size="xl">
      <Box sx={{ height: '60dvh', borderRadius: '10px', overflow: 'hidden' }}>
        <PhotoImage key={photo.id} photo={photo} size="preview" fit="contain" />
      </Box>
      {photo.caption && (
        <Typography sx={{ mt: 1, textAlign: 'center', overflowWrap: 'anywhere' }}>{photo.caption}</Typography>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', my: 1 }}>
        <IconButton aria-label={t`Previous photo`} disabled={!previous} onClick={previous}>
          <PreviousIcon />
        </IconButton>
        <Button href={photo.url} target="_blank">
          {t`Full size`}
        </Button>
        <IconButton aria-label={t`Next photo`} disabled={!next} onClick={next}>
          <NextIcon />
        </IconButton>
      </Box>
      {children}
    </Modal>
  );
}
