import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DownloadSection } from '../features/admin/backups/DownloadSection';
import { ScheduledSection } from '../features/admin/backups/ScheduledSection';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

export function AdminBackupPage(): ReactElement {
  usePageTitle(t`Backup`);
  return (
    <>
      <PageHeader title={t`Backup`} subtitle={t`Every account, record and photo on this server.`} />
      <Stack spacing={2.5}>
        <ScheduledSection />
        <DownloadSection />
      </Stack>
    </>
  );
}
