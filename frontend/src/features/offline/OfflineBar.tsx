import CloudOff from '@mui/icons-material/CloudOffOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Container from '@mui/material/Container';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { timeAgo } from '../../lib/dates';
import { useSignal } from '../../lib/signal';
import { Modal } from '../../ui/Modal';
import { ListRow, RowList } from '../../ui/RowList';
import { dropUnsent, useOutbox } from './outbox';

/** Says that there is no signal, and what is waiting for one. */
export function OfflineBar(): ReactElement | null {
  const hasSignal = useSignal();
  const outbox = useOutbox();
  const [isOpen, setOpen] = useState(false);
  if (hasSignal && outbox.length === 0) return null;

  const refused = outbox.filter(({ refusal }) => refusal).length;
  const counts = [outbox.length > refused && `${outbox.length - refused} waiting`, refused > 0 && `${refused} refused`];
  return (
    <Box component="aside" aria-label="Connection" sx={{ bgcolor: 'tint.clay.bg', color: 'tint.clay.fg' }}>
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44 }}>
        <CloudOff fontSize="small" />
        <Typography role="status" variant="body2" sx={{ flex: 1 }}>
          {hasSignal ? 'Not everything has been sent.' : 'No signal. Care and photos are kept, and sent later.'}
        </Typography>
        {outbox.length > 0 && (
          <Button color="inherit" onClick={() => setOpen(true)}>
            {counts.filter(Boolean).join(', ')}
          </Button>
        )}
      </Container>
      <Modal open={isOpen && outbox.length > 0} size="sm" sheet title="Not yet sent" onClose={() => setOpen(false)}>
        <RowList>
          {outbox.map((unsent) => (
            <ListRow
              key={unsent.clientKey}
              title={unsent.label}
              detail={[
                unsent.refusal
                  ? `Refused: ${unsent.refusal}`
                  : `Kept ${timeAgo(new Date(unsent.keptAt).toISOString())}`,
                unsent.work.kind === 'care' && unsent.work.input.note,
              ]
                .filter(Boolean)
                .join(' · ')}
            >
              <Button size="small" color="error" onClick={() => void dropUnsent(unsent)}>
                Discard
              </Button>
            </ListRow>
          ))}
        </RowList>
      </Modal>
    </Box>
  );
}
