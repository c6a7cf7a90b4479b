import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { NearestBadges } from '../features/badges/NearestBadges';
import { AdditionsSection } from '../features/dashboard/AdditionsSection';
import { CollectionFigures } from '../features/dashboard/CollectionFigures';
import { useCollectionFiguresQuery } from '../features/dashboard/dashboard.generated';
import { TypesSection } from '../features/dashboard/TypesSection';
import { RecentActivity } from '../features/journal/RecentActivity';
import { YieldsSection } from '../features/journal/YieldsSection';
import { NoPlantsYet } from '../features/plants/NoPlantsYet';
import { RecentPlants } from '../features/plants/RecentPlants';
import { FailingChannels } from '../features/reminders/FailingChannels';
import { TodaySection } from '../features/schedules/TodaySection';
import { useGardenTasks } from '../features/schedules/useGardenTasks';
import { UnreadMessages } from '../features/sitters/UnreadMessages';
import { formatDay } from '../lib/dates';
import { errorMessage } from '../lib/errors';
import { useCollections } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { useToday } from '../lib/useViewer';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';
import { PageSkeleton } from '../ui/skeletons';
import { useIsMobile } from '../ui/useIsMobile';

/** A vegetable garden in winter has tasks before it has a plant. */
function WithoutPlants(): ReactElement {
  const { hasAny } = useGardenTasks(undefined);
  return (
    <Stack spacing={3}>
      {hasAny && <TodaySection />}
      <NoPlantsYet />
    </Stack>
  );
}

function Sections(): ReactElement {
  const isMobile = useIsMobile();
  const [wantsCharts, setWantsCharts] = useState(false);
  const { data, previousData, error, refetch } = useCollectionFiguresQuery();
  const summary = (data ?? previousData)?.collectionSummary;
  if (error) return <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={refetch} />;
  if (!summary) return <PageSkeleton />;
  if (summary.byStatus.length === 0) return <WithoutPlants />;

  return (
    <Stack spacing={3}>
      <ForEditors>
        <UnreadMessages />
      </ForEditors>
      <FailingChannels />
      <TodaySection />
      <RecentPlants />
      <CollectionFigures summary={summary} />
      <Box sx={{ columnWidth: 320, columnGap: 2, '& > *': { breakInside: 'avoid', mb: 2 } }}>
        <RecentActivity />
        {isMobile && (
          <div>
            <Button
              fullWidth
              variant="outlined"
              aria-expanded={wantsCharts}
              onClick={() => setWantsCharts(!wantsCharts)}
            >
              {wantsCharts ? t`Hide yields and charts` : t`Show yields and charts`}
            </Button>
          </div>
        )}
        {(wantsCharts || !isMobile) && (
          <>
            <YieldsSection />
            <TypesSection byType={summary.byType} />
            <AdditionsSection months={summary.addedByMonth} />
          </>
        )}
        <NearestBadges />
      </Box>
    </Stack>
  );
}

export function DashboardPage(): ReactElement {
  usePageTitle(t`Dashboard`);
  const { open } = useCollections();
  const subtitle = [open?.name, formatDay(useToday())].filter(Boolean).join(' · ');
  return (
    <>
      <PageHeader title={t`Dashboard`} subtitle={subtitle} />
      <Sections />
    </>
  );
}
