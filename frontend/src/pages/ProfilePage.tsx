import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { OfflineSection } from '../features/offline/OfflineSection';
import { BadgesSection } from '../features/profile/BadgesSection';
import { DeleteAccountSection } from '../features/profile/DeleteAccountSection';
import { DetailsSection } from '../features/profile/DetailsSection';
import { LanguageSection } from '../features/profile/LanguageSection';
import { PasswordSection } from '../features/profile/PasswordSection';
import { SessionsSection } from '../features/profile/SessionsSection';
import { SignOnSection } from '../features/profile/SignOnSection';
import { ThemeSection } from '../features/profile/ThemeSection';
import { UsageSection } from '../features/profile/UsageSection';
import { NotificationsSection } from '../features/reminders/NotificationsSection';
import { RemindersSection } from '../features/reminders/RemindersSection';
import { TokensSection } from '../features/tokens/TokensSection';
import { ExportSection } from '../features/transfer/ExportSection';
import { formatInstantDay } from '../lib/dates';
import { usePageTitle } from '../lib/usePageTitle';
import { useViewer } from '../lib/useViewer';
import { PageHeader } from '../ui/PageHeader';

export function ProfilePage(): ReactElement {
  usePageTitle(t`Profile`);
  const { username, createdAt } = useViewer();
  return (
    <>
      <PageHeader
        title={t`Profile`}
        subtitle={t`${username} · gardening here since ${{ date: formatInstantDay(createdAt) }}`}
      />
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' } }}>
        <Stack spacing={2.5}>
          <DetailsSection />
          <PasswordSection />
          <SignOnSection />
          <NotificationsSection />
          <RemindersSection />
          <OfflineSection />
        </Stack>
        <Stack spacing={2.5}>
          <LanguageSection />
          <ThemeSection />
          <BadgesSection />
          <SessionsSection />
          <TokensSection />
          <UsageSection />
          <ExportSection />
          <DeleteAccountSection />
        </Stack>
      </Box>
    </>
  );
}
