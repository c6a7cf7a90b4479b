import { t } from '@lingui/core/macro';
import QrCodeIcon from '@mui/icons-material/QrCode2Outlined';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useOpenLabels } from '../labels/handOver';

export function PrintLabelsButton({ plantIds }: { plantIds: readonly string[] }): ReactElement {
  const openLabels = useOpenLabels();
  return (
    <Button onClick={() => openLabels(plantIds)} startIcon={<QrCodeIcon />}>
      {t`Print labels`}
    </Button>
  );
}
