import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { type ReactElement, useRef } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { copyText } from './copyText';
import { LazyQrCode } from './LazyQrCode';

interface QrDisplayProps {
  /** The public page that the code opens. */
  url: string;
  name: string;
  labelPath?: string;
}

export function QrDisplay({ url, name, labelPath }: QrDisplayProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const address = useRef<HTMLAnchorElement>(null);

  const copy = (): void =>
    void copyText(url, () => address.current && getSelection()?.selectAllChildren(address.current));

  const download = (): void => {
    const picture = frame.current?.querySelector('svg');
    if (!picture) return;
    const link = document.createElement('a');
    link.href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
    link.download = `${name}.svg`;
    link.click();
  };

  return (
    <Stack spacing={1.5} sx={{ alignItems: 'center', textAlign: 'center' }}>
      <Box ref={frame} sx={{ border: 1, borderColor: 'divider', borderRadius: '10px', overflow: 'hidden' }}>
        <LazyQrCode value={url} title={t`QR code for ${name}`} size={192} level="M" margin />
      </Box>
      {/* Without `preview`, the public page would send a member straight back into the app. */}
      <Link
        ref={address}
        href={`${url}?preview`}
        target="_blank"
        rel="noreferrer"
        variant="body2"
        sx={{ overflowWrap: 'anywhere' }}
      >
        {url}
      </Link>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', '& > *': { px: 1.25 } }}>
        {labelPath && (
          <Button component={RouterLink} to={labelPath}>
            {t`Print label`}
          </Button>
        )}
        <Button onClick={copy}>{t`Copy link`}</Button>
        <Button onClick={download}>{t`Download`}</Button>
      </Box>
    </Stack>
  );
}
