import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import type { ReactElement } from 'react';
import { formatBytes } from '../../lib/bytes';
import { LOCALE } from '../../lib/locale';
import { Facts } from '../../ui/Facts';
import type { AccountUsageFragment } from './profile.generated';

interface MeterProps {
  label: string;
  used: number;
  most: number | null | undefined;
  format: (amount: number) => string;
}

function Meter({ label, used, most, format }: MeterProps): ReactElement {
  if (most == null) return <>{format(used)}</>;
  const share = used >= most ? 1 : used / most;
  return (
    <Box sx={{ maxWidth: 220 }}>
      {t`${{ used: format(used) }} of ${{ most: format(most) }}`}
      <LinearProgress
        variant="determinate"
        aria-label={label}
        value={100 * share}
        color={share >= 0.9 ? 'error' : 'primary'}
        sx={{ mt: 0.5 }}
      />
    </Box>
  );
}

export function PlantsMeter({ usage: { plants, caps } }: { usage: AccountUsageFragment }): ReactElement {
  return <Meter label={t`Plants`} used={plants} most={caps.plants} format={(count) => count.toLocaleString(LOCALE)} />;
}

export function PhotosMeter({ usage: { photoBytes, caps } }: { usage: AccountUsageFragment }): ReactElement {
  const most = caps.photoMb && caps.photoMb * 1e6;
  return <Meter label={t`Photo storage`} used={photoBytes} most={most} format={formatBytes} />;
}

export function UsageFacts({ usage }: { usage: AccountUsageFragment }): ReactElement {
  return (
    <Facts
      facts={[
        [t`Plants`, <PlantsMeter usage={usage} />],
        [t`Photo storage`, <PhotosMeter usage={usage} />],
      ]}
    />
  );
}
