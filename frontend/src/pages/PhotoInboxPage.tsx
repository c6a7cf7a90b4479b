import { PAGE_SIZE } from '@contract/limits';
import { msg, plural, t } from '@lingui/core/macro';
import InboxIcon from '@mui/icons-material/PhotoLibraryOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { usePhotoInboxQuery } from '../features/inbox/inbox.generated';
import { InboxSorter } from '../features/inbox/InboxSorter';
import { InboxUploads } from '../features/inbox/InboxUploads';
import { keepForInbox } from '../features/inbox/unsentInbox';
import { useSorting } from '../features/inbox/useSorting';
import { AddPhotoButtons } from '../features/photos/AddPhotoButtons';
import { PageDropZone } from '../features/photos/PageDropZone';
import { errorMessage } from '../lib/errors';
import { useUnsent } from '../lib/offline/outbox';
import { useCanCare, useCanEdit, useCollections } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { LinesSkeleton } from '../ui/skeletons';

export function PhotoInboxPage(): ReactElement {
  usePageTitle(t`Photo inbox`);
  const [canEdit, canCare] = [useCanEdit(), useCanCare()];
  const collectionId = useCollections().open?.id;
  const sorting = useSorting();
  const { data, previousData, error, refetch } = usePhotoInboxQuery({ variables: { limit: PAGE_SIZE.max } });
  const inbox = (data ?? previousData)?.photoInbox;
  const { items = [], total = 0 } = inbox ?? {};
  const waiting = items.filter(({ id }) => !sorting.leaving.includes(id));
  const photos = waiting.filter(({ isMine }) => canEdit || (canCare && isMine));
  const left = total - (items.length - waiting.length);
  const unsent = useUnsent('inbox').filter(({ work }) => work.collectionId === collectionId);
  const coming = unsent.filter(({ refusal }) => !refusal).length;
  const counts = [
    left > 0 && plural(left, { one: '# photo has no plant yet', other: '# photos have no plant yet' }),
    coming > 0 && t`${coming} to come`,
  ];
  const add = canCare && collectionId && ((files: File[]): void => keepForInbox(collectionId, files));

  return (
    <>
      <PageHeader
        title={t`Photo inbox`}
        subtitle={counts.filter(Boolean).join(' · ')}
        actions={add && <AddPhotoButtons onFiles={add} />}
      />
      {add && <PageDropZone onFiles={add} />}
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the photos`)} onRetry={refetch} />}
      {!error && !inbox && <LinesSkeleton lines={6} />}
      {photos.length > 0 && <InboxSorter photos={photos} sorting={sorting} />}
      {inbox && photos.length === 0 && (
        <EmptyPanel title={t`Nothing for you to sort`} icon={<InboxIcon />}>
          {canCare &&
            t`Add or drop all the photos from a walk round your plants, and sort them here. Photograph a plant's label first, and the shots after it are proposed for that plant.`}
        </EmptyPanel>
      )}
      <Box
        role="status"
        sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44, overflowWrap: 'anywhere' }}
      >
        {sorting.last?.message}
        {sorting.last && <Button onClick={sorting.last.undo}>{t`Undo`}</Button>}
      </Box>
      <InboxUploads unsent={unsent} />
    </>
  );
}
