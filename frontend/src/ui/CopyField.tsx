import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { type ReactElement, useRef } from 'react';
import { toast } from './toasts';

/** Text to pass on, such as a link. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast.success('Copied');
    } catch {
      // Browsers keep the clipboard from pages served over plain http, where only the old command works.
      if (document.execCommand('copy')) toast.success('Copied');
      else toast.info('The text is selected: copy it from there');
    }
  }

  return (
    <Stack direction="row" spacing={1}>
      <TextField fullWidth label={label} value={value} inputRef={input} slotProps={{ htmlInput: { readOnly: true } }} />
      <Button variant="outlined" startIcon={<ContentCopy />} onClick={() => void copy()} sx={{ flexShrink: 0 }}>
        Copy
      </Button>
    </Stack>
  );
}
