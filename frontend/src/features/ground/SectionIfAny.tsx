import type { Message } from '@contract/message';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { useSignal } from '../../lib/signal';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';

interface Answer<Data> {
  data: Data | undefined;
  previousData?: Data | undefined;
  error?: unknown;
  refetch: () => unknown;
}

interface Paging {
  page: number;
  setPage: (page: number) => void;
  window: { limit: number; offset: number };
}

/** For one of several lists on a page, whose place is not in the address. */
export function usePaging(limit: number): Paging {
  const [page, setPage] = useState(1);
  return { page, setPage, window: { limit, offset: (page - 1) * limit } };
}

interface SectionIfAnyProps<Data, Item> {
  title: string;
  failure: Message;
  query: Answer<Data>;
  pageOf: (data: Data) => { items: Item[]; total: number };
  paging: Paging;
  children: (items: Item[]) => ReactNode;
}

/** A paged list that takes no room until it has something to show. */
export function SectionIfAny<Data, Item>(props: SectionIfAnyProps<Data, Item>): ReactElement | null {
  const { title, failure, query, pageOf, paging, children } = props;
  const { page, setPage, window } = paging;
  const hasFailed = useSignal() === 'good' && Boolean(query.error);
  const shown = query.data ?? query.previousData;
  const { items = [], total = 0 } = shown ? pageOf(shown) : {};
  const isPastEnd = page > 1 && query.data !== undefined && items.length === 0;
  useEffect(() => {
    if (isPastEnd) setPage(Math.max(1, Math.ceil(total / window.limit)));
  }, [isPastEnd, setPage, total, window.limit]);
  if (!hasFailed && total === 0) return null;
  return (
    <Section title={title}>
      {hasFailed && <ErrorPanel message={errorMessage(query.error, failure)} onRetry={query.refetch} />}
      {children(items)}
      <Pagination page={page} pageSize={window.limit} total={total} onChange={setPage} />
    </Section>
  );
}
