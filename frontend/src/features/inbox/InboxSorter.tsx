import { plural, t } from '@lingui/core/macro';
import PreviousIcon from '@mui/icons-material/ChevronLeft';
import NextIcon from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { useIsMobile } from '../../ui/useIsMobile';
import { PhotoImage } from '../photos/PhotoImage';
import type { PhotoTargetFragment } from '../photos/photos.generated';
import { PhotoTargetSearch } from '../photos/PhotoTargetSearch';
import type { WaitingPhotoFragment } from './inbox.generated';
import { InboxTiles } from './InboxTiles';
import { useChoice } from './useChoice';
import type { Sorting } from './useSorting';

const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gridTemplateRows: { md: 'auto 1fr' },
  gap: { xs: 1, md: 2 },
  '& > ol': { gridColumn: { md: 2 }, gridRow: { md: '1 / span 2' } },
};

export function InboxSorter({
  photos,
  sorting,
}: {
  photos: readonly WaitingPhotoFragment[];
  sorting: Sorting;
}): ReactElement {
  const isMobile = useIsMobile();
  const choice = useChoice(photos);
  const { chosen, current, step } = choice;
  const [lastPlant, setLastPlant] = useState<PhotoTargetFragment>();
  const offered = chosen[0]?.proposedPlant ?? lastPlant;
  const proposals = photos.flatMap(({ id, proposedPlant: plant }) => (plant ? [{ id, plant }] : []));

  function giveTo(plant: PhotoTargetFragment | null | undefined): void {
    if (!plant) return;
    setLastPlant(plant);
    sorting.assign(chosen.map(({ id }) => ({ id, plant })));
  }
  const remove = (): void => sorting.remove(chosen.map(({ id }) => id));

  // These keys are ours only while the search is empty, where they would do nothing.
  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey, target, repeat } = event;
    const isInSearch = target instanceof HTMLInputElement;
    if (isInSearch && target.value !== '') return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') step(key === 'ArrowLeft' ? -1 : 1, shiftKey);
    else if (key === 'Delete' && shiftKey && !repeat) remove();
    else if (key === 'Enter' && isInSearch && !repeat) giveTo(offered);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const name = offered?.displayName ?? '';
  return (
    <Box sx={LAYOUT} onKeyDownCapture={onKey}>
      <Box sx={{ display: 'flex', alignItems: 'center', height: { xs: '24dvh', md: '42dvh' } }}>
        <IconButton aria-label={t`Previous photo`} onClick={() => step(-1, false)}>
          <PreviousIcon />
        </IconButton>
        <Box sx={{ flex: 1, minWidth: 0, height: '100%', borderRadius: '10px', overflow: 'hidden' }}>
          {current && <PhotoImage key={current.id} photo={current} size="preview" fit="contain" />}
        </Box>
        <IconButton aria-label={t`Next photo`} onClick={() => step(1, false)}>
          <NextIcon />
        </IconButton>
      </Box>
      <InboxTiles photos={photos} choice={choice} />
      <Stack spacing={1}>
        <PhotoTargetSearch
          label={plural(chosen.length, { 1: 'Plant in this photo', other: 'Plant in these # photos' })}
          value={null}
          onChange={giveTo}
          autoFocus={!isMobile}
        />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {offered && (
            <Button
              variant="contained"
              sx={{ flex: '1 1 50%', overflowWrap: 'anywhere' }}
              onClick={() => giveTo(offered)}
            >
              {plural(chosen.length, { 1: `Give to ${name}`, other: `Give # to ${name}` })}
            </Button>
          )}
          <Button color="error" onClick={remove}>
            {t`Delete`}
          </Button>
          {proposals.some(({ id }) => !chosen.some((photo) => photo.id === id)) && (
            <Button variant="outlined" fullWidth onClick={() => sorting.assign(proposals)}>
              {plural(proposals.length, { one: 'Accept # proposal', other: 'Accept all # proposals' })}
            </Button>
          )}
        </Box>
        <Typography variant="body2" color="textSecondary" sx={{ display: { xs: 'none', md: 'block' } }}>
          {t`Type a name or number and press Enter, or Enter alone for the plant on the button. ← and → move, with Shift they choose more or fewer, and Shift+Delete deletes.`}
        </Typography>
      </Stack>
    </Box>
  );
}
