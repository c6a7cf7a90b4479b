import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Section } from '../../ui/Section';
import { TransferButtons } from './TransferButtons';

export function ExportSection(): ReactElement {
  return (
    <Section title={t`Your data`}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {t`Take your plants as a spreadsheet, or the whole collection as a zip that any Sprigbook server can import.`}
      </Typography>
      <TransferButtons />
    </Section>
  );
}
