import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { CalibrationSection } from '../features/labels/CalibrationSection';
import { ChoiceSection } from '../features/labels/ChoiceSection';
import { LayoutSection } from '../features/labels/LayoutSection';
import { PreviewSection } from '../features/labels/PreviewSection';
import { useLabelRun } from '../features/labels/useLabelRun';
import { useLabelSettings } from '../features/labels/useLabelSettings';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

export function LabelsPage(): ReactElement {
  const printer = useLabelSettings();
  const run = useLabelRun(printer.settings);
  usePageTitle(t`Labels`);
  return (
    <>
      <PageHeader title={t`Labels`} subtitle={t`QR labels for pots, stakes and signs`} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
          gridTemplateRows: { md: 'auto auto 1fr' },
          alignItems: 'start',
          gap: 2.5,
        }}
      >
        <ChoiceSection run={run} />
        <LayoutSection run={run} {...printer} />
        <Box sx={{ gridColumn: { md: 2 }, gridRow: { md: '1 / span 3' }, position: { md: 'sticky' }, top: 80 }}>
          <PreviewSection run={run} />
        </Box>
        <CalibrationSection run={run} {...printer} />
      </Box>
    </>
  );
}
