import { t } from '@lingui/core/macro';
import CloudOff from '@mui/icons-material/CloudOffOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { timeAgo } from '../../lib/dates';
import { isStored, type Unsent } from '../../lib/offline/outbox';
import { useWaiting } from '../../lib/offline/sending';
import { fromServer } from '../../lib/paths';
import { isCutOff, type Signal, useSignal } from '../../lib/signal';
import { Modal } from '../../ui/Modal';
import { ListRow, RowList } from '../../ui/RowList';
import { UnsentActions } from '../../ui/UnsentActions';

function statusOf(signal: Signal, waiting: Unsent[]): string {
  if (!waiting.every(isStored))
    return t`This browser could not store what is waiting. Keep this page open until it is sent.`;
  if (signal === 'barred') return t`The sign-in in front of Sprigbook has ended.`;
  return signal === 'none' ? t`No signal. Care and photos are kept, and sent later.` : t`Not everything has been sent.`;
}

const detailOf = ({ refusal, keptAt, work }: Unsent): string =>
  [
    refusal ? t`Refused: ${refusal}` : t`Kept ${{ when: timeAgo(new Date(keptAt).toISOString()) }}`,
    work.kind === 'care' && work.input.note,
  ]
    .filter(Boolean)
    .join(' · ');

/** Says that there is no signal, and what is waiting for one. */
export function OfflineBar(): ReactElement | null {
  const signal = useSignal();
  const waiting = useWaiting();
  const [isOpen, setOpen] = useState(false);
  if (isOpen && waiting.length === 0) setOpen(false);
  if (!isCutOff(signal) && waiting.length === 0) return null;

  const refused = waiting.filter(({ refusal }) => refusal).length;
  const counts = [
    waiting.length > refused && t`${{ count: waiting.length - refused }} waiting`,
    refused > 0 && t`${refused} refused`,
  ];
  return (
    <Box component="aside" aria-label={t`Connection`} sx={{ bgcolor: 'tint.clay.bg', color: 'tint.clay.fg' }}>
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44 }}>
        <CloudOff fontSize="small" />
        <Typography role="status" variant="body2" sx={{ flex: 1 }}>
          {statusOf(signal, waiting)}
        </Typography>
        {signal === 'barred' && (
          <Button color="inherit" onClick={() => location.assign(fromServer(location.href))}>
            {t`Sign in again`}
          </Button>
        )}
        {waiting.length > 0 && (
          <Button color="inherit" onClick={() => setOpen(true)}>
            {counts.filter(Boolean).join(', ')}
          </Button>
        )}
      </Container>
      <Modal open={isOpen} size="sm" sheet title={t`Not yet sent`} onClose={() => setOpen(false)}>
        <RowList>
          {waiting.map((unsent) => (
            <ListRow key={unsent.clientKey} title={unsent.label} detail={detailOf(unsent)}>
              <UnsentActions unsent={unsent} />
            </ListRow>
          ))}
        </RowList>
      </Modal>
    </Box>
  );
}
