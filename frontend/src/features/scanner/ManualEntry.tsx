import { t } from '@lingui/core/macro';
import PhotoCamera from '@mui/icons-material/PhotoCameraOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { type ReactElement, useRef, useState } from 'react';

interface ManualEntryProps {
  onPhoto: (photo: File) => void;
  onNumber: (typed: string) => void;
}

/** For when there is no camera, or the label has faded. */
export function ManualEntry({ onPhoto, onNumber }: ManualEntryProps): ReactElement {
  const [typed, setTyped] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Stack spacing={2} useFlexGap>
      <Stack
        component="form"
        direction="row"
        spacing={1}
        onSubmit={(event) => {
          event.preventDefault();
          onNumber(typed);
          setTyped('');
        }}
      >
        <TextField
          fullWidth
          label={t`Plant number`}
          helperText={t`Or the six characters on a blank label`}
          value={typed}
          autoComplete="off"
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="outlined" disabled={typed.trim() === ''} sx={{ mb: 3 }}>
          {t`Find`}
        </Button>
      </Stack>
      <Button variant="outlined" startIcon={<PhotoCamera />} onClick={() => chooser.current?.click()}>
        {t`Read a photo of a label`}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/*"
        aria-label={t`Photo of a label`}
        onChange={({ target }) => {
          if (target.files?.[0]) onPhoto(target.files[0]);
          target.value = '';
        }}
      />
    </Stack>
  );
}
