import type { Message } from '@contract/message';
import type { ReactElement } from 'react';
import { errorMessage } from '../lib/errors';
import { usePageInRange } from '../lib/usePageInRange';
import { useUrlParams } from '../lib/useUrlParams';
import { Outdated } from './Outdated';
import { Pagination } from './Pagination';
import { ErrorPanel } from './panels';
import { LinesSkeleton } from './skeletons';

const PER_PAGE = 50;

/** The page that the address asks for, as a query's variables. */
export const usePageWindow = (): { limit: number; offset: number } => ({
  limit: PER_PAGE,
  offset: (useUrlParams().page - 1) * PER_PAGE,
});

interface PagedListProps<Data, Item> {
  query: { data: Data | undefined; previousData?: Data | undefined; error?: unknown; refetch: () => unknown };
  pageOf: (data: Data) => { items: Item[]; total: number };
  failure: Message;
  empty: ReactElement;
  children: (items: Item[]) => ReactElement;
}

/** The four states of a list whose query was given `usePageWindow`. */
export function PagedList<Data, Item>({
  query,
  pageOf,
  failure,
  empty,
  children,
}: PagedListProps<Data, Item>): ReactElement {
  const params = useUrlParams();
  const { data, previousData, error, refetch } = query;
  usePageInRange(params, data && pageOf(data).total, PER_PAGE);
  const shown = data ?? previousData;
  if (error) return <ErrorPanel message={errorMessage(error, failure)} onRetry={refetch} />;
  if (!shown) return <LinesSkeleton />;
  const { items, total } = pageOf(shown);
  if (total === 0) return empty;
  return (
    <Outdated when={!data}>
      {children(items)}
      <Pagination page={params.page} pageSize={PER_PAGE} total={total} onChange={params.setPage} />
    </Outdated>
  );
}
