import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice';
import type { Upload } from './usePhotoUpload';

function UploadRow({ upload: { name, progress, failure } }: { upload: Upload }): ReactElement {
  if (failure) {
    return (
      <Notice severity="error" title={name}>
        {failure.message}
        <Box sx={{ ml: -1 }}>
          {failure.retry && (
            <Button size="small" color="inherit" onClick={failure.retry}>
              Try again
            </Button>
          )}
          <Button size="small" color="inherit" onClick={failure.dismiss}>
            Dismiss
          </Button>
        </Box>
      </Notice>
    );
  }
  return (
    <div>
      <Typography variant="body2" color="textSecondary" noWrap>
        {name}
      </Typography>
      <LinearProgress
        aria-label={`Uploading ${name}`}
        // Once it is all sent, the server is still making its sizes.
        variant={progress < 1 ? 'determinate' : 'indeterminate'}
        value={progress < 1 ? progress * 100 : undefined}
      />
    </div>
  );
}

export function UploadProgress({ uploads }: { uploads: readonly Upload[] }): ReactElement | null {
  if (uploads.length === 0) return null;
  return (
    <Stack spacing={1} sx={{ mb: 2, overflowWrap: 'anywhere' }}>
      {uploads.map((upload) => (
        <UploadRow key={upload.key} upload={upload} />
      ))}
    </Stack>
  );
}
