import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { BadgeGrid } from '../features/badges/BadgeGrid';
import { BadgeProgressRow } from '../features/badges/BadgeProgressRow';
import { PlantBadgeGuide } from '../features/badges/PlantBadgeGuide';
import { useMyBadges } from '../features/badges/useMyBadges';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { Section } from '../ui/Section';
import { LinesSkeleton } from '../ui/skeletons';

export function BadgesPage(): ReactElement {
  usePageTitle(t`Badges`);
  const { earned, progress, isLoading } = useMyBadges();
  const total = earned.length + progress.length;
  return (
    <>
      <PageHeader title={t`Badges`} subtitle={total > 0 && t`${{ count: earned.length }} of ${total} earned`} />
      <Stack spacing={3.5}>
        <Section title={t`Earned`} bare>
          {isLoading ? <LinesSkeleton lines={3} /> : <BadgeGrid badges={earned} />}
        </Section>
        {progress.length > 0 && (
          <Section title={t`Still to earn`}>
            <Box
              sx={{
                display: 'grid',
                gap: '24px 40px',
                pt: 0.5,
                gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
              }}
            >
              {progress.map((each) => (
                <BadgeProgressRow key={each.badge.id} progress={each} />
              ))}
            </Box>
          </Section>
        )}
        <PlantBadgeGuide />
      </Stack>
    </>
  );
}
