import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useSyncExternalStore } from 'react';
import { isCutOff, useSignal } from '../../lib/signal';
import { Notice } from '../../ui/Notice';
import { UnsentActions } from '../../ui/UnsentActions';
import { type UnsentPhoto, uploading, useUnsentPhotos } from './unsentPhotos';

export function UploadRow({ photo }: { photo: UnsentPhoto }): ReactElement {
  const { name } = photo.work.file;
  const current = useSyncExternalStore(uploading.subscribe, uploading.get);
  const share = current?.clientKey === photo.clientKey ? current.share : 0;
  const isWaiting = isCutOff(useSignal());
  if (photo.refusal) {
    return (
      <Notice severity="error" title={name}>
        {photo.refusal}
        <Box sx={{ ml: -1 }}>
          <UnsentActions unsent={photo} />
        </Box>
      </Notice>
    );
  }
  return (
    <div>
      <Typography variant="body2" color="textSecondary">
        {isWaiting ? t`${name} is kept, and will be sent when there is a signal` : name}
      </Typography>
      <LinearProgress
        aria-label={t`Uploading ${name}`}
        // Once it is all sent, the server is still making its sizes.
        variant={share < 1 ? 'determinate' : 'indeterminate'}
        value={share < 1 ? share * 100 : undefined}
      />
    </div>
  );
}

/** A plant's photos that are waiting, on their way or refused. */
export function UploadProgress({ plantId }: { plantId: string }): ReactElement | null {
  const photos = useUnsentPhotos(plantId);
  if (photos.length === 0) return null;
  return (
    <Stack spacing={1} sx={{ mb: 2, overflowWrap: 'anywhere' }}>
      {photos.map((photo) => (
        <UploadRow key={photo.clientKey} photo={photo} />
      ))}
    </Stack>
  );
}
