import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { InvitesSection } from '../features/sharing/InvitesSection';
import { MembersSection } from '../features/sharing/MembersSection';
import { ROLE_RIGHTS } from '../features/sharing/roles';
import { NameSection, VisitorsSection } from '../features/sharing/SettingsSections';
import { useOpenCollectionQuery } from '../features/sharing/sharing.generated';
import { MessagesSection } from '../features/sitters/MessagesSection';
import { SittersSection } from '../features/sitters/SittersSection';
import { GardenPageSection } from '../features/visitors/GardenPageSection';
import { WebhooksSection } from '../features/webhooks/WebhooksSection';
import { errorMessage } from '../lib/errors';
import { say } from '../lib/language';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';
import { PageSkeleton } from '../ui/skeletons';

export function SharingPage(): ReactElement {
  usePageTitle(t`Sharing`);
  // Someone may have joined a moment ago.
  const { data, error, refetch } = useOpenCollectionQuery();
  if (error)
    return <ErrorPanel message={errorMessage(error, msg`Failed to fetch the collection`)} onRetry={() => refetch()} />;
  if (!data) return <PageSkeleton />;

  const { collection } = data;
  const isOwner = collection.role === 'OWNER';
  return (
    <>
      <PageHeader
        title={t`Sharing`}
        subtitle={
          isOwner
            ? t`Who gardens in ${{ name: collection.name }}, and what visitors see.`
            : say(ROLE_RIGHTS[collection.role])
        }
      />
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' } }}>
        <Stack spacing={2.5}>
          <MembersSection collection={collection} />
          {isOwner && <InvitesSection />}
          {isOwner && <WebhooksSection />}
        </Stack>
        <Stack spacing={2.5}>
          <ForEditors>
            <SittersSection />
            <MessagesSection />
          </ForEditors>
          {isOwner && <NameSection collection={collection} />}
          {isOwner && <VisitorsSection collection={collection} />}
          {isOwner && collection.hasPublicPage && !collection.isPrivate && <GardenPageSection />}
        </Stack>
      </Box>
    </>
  );
}
