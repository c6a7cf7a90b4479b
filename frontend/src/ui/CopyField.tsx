import { t } from '@lingui/core/macro';
import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { type ReactElement, useRef } from 'react';
import { copyText } from './copyText';

/** Text to pass on, such as a link. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const copy = (): void => void copyText(value, () => input.current?.select());

  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1}>
      <TextField fullWidth label={label} value={value} inputRef={input} slotProps={{ htmlInput: { readOnly: true } }} />
      <Button variant="outlined" startIcon={<ContentCopy />} onClick={copy} sx={{ flexShrink: 0 }}>
        {t`Copy`}
      </Button>
    </Stack>
  );
}
