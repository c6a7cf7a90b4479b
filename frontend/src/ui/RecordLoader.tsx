import type { Message } from '@contract/message';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { errorCode, errorMessage } from '../lib/errors';
import { useFollowCollection } from '../lib/useCollection';
import { EmptyPanel, ErrorPanel } from './panels';
import { PageSkeleton } from './skeletons';

interface RecordLoaderProps<Shown> {
  id: string;
  /** While it is fetched again, pass the earlier answer, so that its screen stays with whatever is being typed on it. */
  record: Shown | null | undefined;
  query: { loading: boolean; error?: unknown; refetch: () => unknown };
  missing: { title: string; action: ReactElement };
  failure: Message;
  children: (record: Shown) => ReactElement;
}

/** Shows a screen about one record once it has loaded, and otherwise why it has not. */
export function RecordLoader<Shown extends { id: string; collectionId: string }>(
  props: RecordLoaderProps<Shown>,
): ReactElement {
  const { id, record, query, missing, failure, children } = props;
  const { loading, error, refetch } = query;
  useFollowCollection(record?.collectionId);
  if (errorCode(error) === 'NOT_FOUND' || (!record && !loading && !error)) {
    return <EmptyPanel {...missing}>{t`It may have been deleted, or it belongs to another collection.`}</EmptyPanel>;
  }
  if (record?.id === id) return children(record);
  return error ? <ErrorPanel message={errorMessage(error, failure)} onRetry={refetch} /> : <PageSkeleton />;
}
