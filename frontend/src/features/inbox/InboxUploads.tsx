import { plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Unsent } from '../../lib/offline/outbox';
import { UploadRow } from '../photos/UploadProgress';
import { skipped } from './unsentInbox';

const NAMES_SHOWN = 3;

/** One bar for the photos on their way, a line for those that were here already, and a notice for each refusal. */
export function InboxUploads({ unsent }: { unsent: Array<Unsent<'inbox'>> }): ReactElement {
  const refused = unsent.filter(({ refusal }) => refusal);
  const left = unsent.length - refused.length;
  const [most, setMost] = useState(0);
  if (left > most || (left === 0 && most > 0)) setMost(left);
  const known = useSyncExternalStore(skipped.subscribe, skipped.get);
  const names = known.slice(0, NAMES_SHOWN).join(', ') + (known.length > NAMES_SHOWN ? '…' : '');

  return (
    <Stack spacing={1} sx={{ mt: 2, overflowWrap: 'anywhere' }}>
      {left > 0 && (
        <div>
          <Typography variant="body2" color="textSecondary">
            {plural(left, {
              one: '# photo still to send. You can go on working, or come back later.',
              other: '# photos still to send. You can go on working, or come back later.',
            })}
          </Typography>
          <LinearProgress
            aria-label={t`Uploading photos`}
            variant="determinate"
            value={100 * (1 - left / Math.max(most, left))}
          />
        </div>
      )}
      {known.length > 0 && (
        <Typography role="status" variant="body2" color="textSecondary">
          {plural(known.length, {
            one: `Skipped # photo that was already here: ${names}`,
            other: `Skipped # photos that were already here: ${names}`,
          })}
          <Button size="small" onClick={() => skipped.set([])}>
            {t`Dismiss`}
          </Button>
        </Typography>
      )}
      {refused.map((photo) => (
        <UploadRow key={photo.clientKey} photo={photo} />
      ))}
    </Stack>
  );
}
