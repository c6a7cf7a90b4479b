import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { type ReactElement, useRef, useState } from 'react';
import { Section } from '../../ui/Section';

const ZONE = {
  p: { xs: 3, sm: 6 },
  textAlign: 'center',
  border: '2px dashed',
  borderColor: 'divider',
  borderRadius: 2,
  bgcolor: 'background.paper',
};

export function FileDrop({ onFile }: { onFile: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState('');
  const take = (files: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };
  return (
    <Stack spacing={2.5}>
      <Box
        sx={ZONE}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer.files);
        }}
      >
        <Typography variant="h5" component="h2">
          {t`Drop your spreadsheet here`}
        </Typography>
        <Typography color="textSecondary" sx={{ mt: 1, mb: 2 }}>
          {t`Excel (.xlsx), CSV, TSV, a collection.zip from Sprigbook, or a backup from HortusFox or Ghini. You see a preview before anything is saved.`}
        </Typography>
        <Button variant="contained" onClick={() => input.current?.click()}>
          {t`Choose a file`}
        </Button>
        <input
          ref={input}
          hidden
          type="file"
          aria-label={t`File to import`}
          onChange={({ target }) => {
            take(target.files);
            target.value = '';
          }}
        />
      </Box>
      <Section title={t`Or paste rows`}>
        <TextField
          multiline
          fullWidth
          minRows={3}
          maxRows={8}
          label={t`Rows copied from a spreadsheet`}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
        <Button
          sx={{ mt: 1.5 }}
          variant="outlined"
          disabled={!pasted.trim()}
          onClick={() => onFile(new File([pasted], t`the pasted rows`))}
        >
          {t`Preview`}
        </Button>
      </Section>
    </Stack>
  );
}
