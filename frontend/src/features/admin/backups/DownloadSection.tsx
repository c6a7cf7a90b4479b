import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { download } from '../../../lib/download';
import { useToday } from '../../../lib/useViewer';
import { announce } from '../../../ui/announce';
import { Section } from '../../../ui/Section';

// eslint-disable-next-line lingui/no-unlocalized-strings
const command = 'sprigbook restore FILE';

export function DownloadSection(): ReactElement {
  const fileName = `sprigbook-backup-${useToday()}.zip`;
  const [bytes, setBytes] = useState<number>();

  function save(): void {
    setBytes(0);
    const saving = download('/api/admin/backup', fileName, {
      onChunk: (chunk) => setBytes((sofar = 0) => sofar + chunk.length),
    });
    announce(
      saving.finally(() => setBytes(undefined)),
      t`Saved ${fileName}`,
      msg`Failed to make the backup`,
    );
  }

  return (
    <Section title={t`Download a backup`}>
      <Stack spacing={2}>
        <Typography color="textSecondary">
          <Trans>
            This one zip is not encrypted. It holds everyone's private notes and password hashes, so keep it safe. To
            put it back, here or on another server, run <code>{command}</code>.
          </Trans>
        </Typography>
        {bytes !== undefined && <LinearProgress aria-label={t`Making the backup`} />}
        <Button variant="outlined" disabled={bytes !== undefined} onClick={save} sx={{ alignSelf: 'start' }}>
          {bytes === undefined ? t`Download backup` : t`${{ size: (bytes / 1e6).toFixed(1) }} MB so far`}
        </Button>
      </Stack>
    </Section>
  );
}
