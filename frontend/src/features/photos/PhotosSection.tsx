import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { useCanCare, useCanEdit } from '../../lib/useCollection';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { useIsMobile } from '../../ui/useIsMobile';
import { AddPhotoButtons } from './AddPhotoButtons';
import { PageDropZone } from './PageDropZone';
import { PhotoActions } from './PhotoActions';
import { PhotoComparison } from './PhotoComparison';
import { type PhotoFaceFragment, usePlantPhotosQuery } from './photos.generated';
import { PhotoTimeline } from './PhotoTimeline';
import { PhotoViewer } from './PhotoViewer';
import { keepPhotos } from './unsentPhotos';
import { UploadProgress } from './UploadProgress';

export function PhotosSection({ plantId }: { plantId: string }): ReactElement {
  const canEdit = useCanEdit();
  const canAdd = useCanCare();
  const limit = useIsMobile() ? 12 : 20;
  const [page, setPage] = useState(1);
  const [shownId, setShownId] = useState<string>();
  /** Which photo the viewer shows once the page that it turned to has come. */
  const [landing, setLanding] = useState<0 | -1>();
  const [chosen, setChosen] = useState<PhotoFaceFragment[]>();
  const { data, previousData, error, refetch } = usePlantPhotosQuery({
    variables: { id: plantId, limit, offset: (page - 1) * limit },
  });
  if (page > 1 && data?.plant?.photos.items.length === 0) setPage(page - 1);

  const plant = (data ?? previousData)?.plant;
  const { items = [], total = 0 } = plant?.photos ?? {};
  const coverId = plant?.coverPhoto?.id;
  const shown = items.find((photo) => photo.id === shownId);
  if (landing !== undefined && (data || error)) {
    if (shownId) setShownId(data?.plant?.photos.items.at(landing)?.id);
    setLanding(undefined);
  }
  // Otherwise the viewer would spring open when a deleted photo is restored.
  if (shownId && !shown && landing === undefined) setShownId(undefined);
  const turnTo = (other: number): (() => void) | undefined => {
    if (landing !== undefined || other < 1 || (other - 1) * limit >= total) return undefined;
    return () => {
      setPage(other);
      setLanding(other > page ? 0 : -1);
    };
  };
  const add = (files: File[]): void => void keepPhotos(plantId, files);
  const pick = (photo: PhotoFaceFragment): void => {
    if (!chosen) return setShownId(photo.id);
    setChosen(chosen[0]?.id === photo.id ? [] : [...chosen, photo]);
  };

  return (
    <Section
      title={t`Photos`}
      action={canAdd && <AddPhotoButtons onFiles={add} />}
      whenEmpty={
        plant &&
        total === 0 &&
        (canAdd ? t`No photos yet. The first becomes the cover, here and on the public page.` : t`No photos yet.`)
      }
    >
      {canAdd && <PageDropZone onFiles={add} />}
      <UploadProgress plantId={plantId} />
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the photos`)} onRetry={refetch} />}
      {!error && !plant && <LinesSkeleton />}
      {total > 0 && <PhotoTimeline photos={items} coverId={coverId} chosen={chosen} onPick={pick} />}
      <Pagination page={page} pageSize={limit} total={total} onChange={setPage} />
      {total > 1 && (
        <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'end', gap: 1, mt: 1, mb: -1 }}>
          <Typography role="status" variant="body2" color="textSecondary">
            {chosen && (chosen.length === 0 ? t`Choose two photos` : t`Choose one more`)}
          </Typography>
          <Button size="small" onClick={() => setChosen(chosen ? undefined : [])}>
            {chosen ? t`Cancel` : t`Compare two`}
          </Button>
        </Box>
      )}
      {chosen && <PhotoComparison photos={chosen} onClose={() => setChosen(undefined)} />}
      {shown && (
        <PhotoViewer
          photo={shown}
          among={items}
          onShow={setShownId}
          beyond={{ previous: turnTo(page - 1), next: turnTo(page + 1) }}
        >
          {(canEdit || (canAdd && shown.isMine)) && <PhotoActions photo={shown} isCover={shown.id === coverId} />}
        </PhotoViewer>
      )}
    </Section>
  );
}
