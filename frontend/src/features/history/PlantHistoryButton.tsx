import { t } from '@lingui/core/macro';
import HistoryIcon from '@mui/icons-material/HistoryOutlined';
import Button from '@mui/material/Button';
import { type ReactElement, Suspense, useState } from 'react';
import { lazyNamed } from '../../lib/lazyNamed';

const PlantHistoryDialog = lazyNamed('PlantHistoryDialog', () => import('./PlantHistoryDialog'));

export function PlantHistoryButton(plant: { plantId: string; name: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button startIcon={<HistoryIcon />} onClick={() => setOpen(true)}>{t`History`}</Button>
      <Suspense>{isOpen && <PlantHistoryDialog {...plant} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
