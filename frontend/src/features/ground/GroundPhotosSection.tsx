import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useHasRole } from '../../lib/useCollection';
import { announce } from '../../ui/announce';
import { FormDialog } from '../../ui/FormDialog';
import { useAnnounceDeleted } from '../bin/useRestore';
import { CAPTION_SCHEMA, CaptionFields } from '../photos/PhotoDetailsForm';
import { useDeletePhotoMutation } from '../photos/photos.generated';
import { PhotoTimeline } from '../photos/PhotoTimeline';
import { PhotoViewer } from '../photos/PhotoViewer';
import { type GroundPhotoFragment, useLocationPhotosQuery, useUpdateLocationPhotoMutation } from './ground.generated';
import { SectionIfAny, usePaging } from './SectionIfAny';

function PhotoButtons({
  photo,
  onDeleting,
}: {
  photo: GroundPhotoFragment;
  onDeleting: () => void;
}): ReactElement | null {
  const { id, caption, takenOn, isMine } = photo;
  const [isEditing, setEditing] = useState(false);
  const [update] = useUpdateLocationPhotoMutation();
  const [remove] = useDeletePhotoMutation();
  const announceDeleted = useAnnounceDeleted();
  if (!useHasRole(isMine ? 'CARER' : 'EDITOR')) return null;

  function onDelete(): void {
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Photo deleted`, [id]),
      msg`Failed to delete the photo`,
    );
    onDeleting();
  }
  return (
    <Box sx={{ display: 'flex', justifyContent: 'center', gap: 1 }}>
      <Button variant="outlined" onClick={() => setEditing(true)}>{t`Edit`}</Button>
      <Button color="error" onClick={onDelete}>{t`Delete`}</Button>
      {isEditing && (
        <FormDialog
          title={t`Edit photo`}
          initialValues={{ caption: caption ?? '', takenOn }}
          schema={CAPTION_SCHEMA}
          fallback={msg`Failed to change the photo`}
          onSave={(_values, input) => update({ variables: { id, input } })}
          onClose={() => setEditing(false)}
        >
          <CaptionFields />
        </FormDialog>
      )}
    </Box>
  );
}

export function GroundPhotosSection({ locationId }: { locationId: string | undefined }): ReactElement {
  const paging = usePaging(12);
  const query = useLocationPhotosQuery({ variables: { locationId, ...paging.window } });
  const [shownId, setShownId] = useState<string>();
  return (
    <SectionIfAny
      title={t`Photos`}
      failure={msg`Failed to load the photos`}
      query={query}
      pageOf={(data) => data.locationPhotos}
      paging={paging}
    >
      {(photos) => {
        const shown = photos.find(({ id }) => id === shownId);
        return (
          <>
            <PhotoTimeline photos={photos} onPick={({ id }) => setShownId(id)} />
            {shown && (
              <PhotoViewer photo={shown} among={photos} onShow={setShownId}>
                <PhotoButtons photo={shown} onDeleting={() => setShownId(undefined)} />
              </PhotoViewer>
            )}
          </>
        );
      }}
    </SectionIfAny>
  );
}
