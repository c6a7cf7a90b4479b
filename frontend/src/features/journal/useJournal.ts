import { PAGE_SIZE } from '@contract/limits';
import { msg } from '@lingui/core/macro';
import { errorMessage } from '../../lib/errors';
import { withNextPage } from '../../lib/groups';
import { useEveryPage } from '../../lib/useEveryPage';
import { toast } from '../../ui/toasts';
import { type EntryDetailsFragment, type JournalQueryVariables, useJournalQuery } from './journal.generated';

const FAILED = msg`Failed to fetch the journal`;

export type JournalFilter = Omit<JournalQueryVariables, 'limit' | 'offset'>;

export interface Journal {
  /** Newest first. Undefined until the first page has come. */
  entries: EntryDetailsFragment[] | undefined;
  /** The entries answer an earlier filter. */
  isOutdated: boolean;
  hasMore: boolean;
  loadMore: () => void;
  error: string | undefined;
  retry: () => unknown;
}

export function useJournal(filter: JournalFilter, { loadsAll = false } = {}): Journal {
  const { data, previousData, error, refetch, fetchMore } = useJournalQuery({
    variables: { ...filter, limit: PAGE_SIZE.max },
  });
  const page = (data ?? previousData)?.journal;
  const loadMore = (): void => {
    fetchMore({
      variables: { offset: page?.items.length },
      updateQuery: ({ journal }, { fetchMoreResult: { journal: next } }) => ({
        journal: { ...next, items: withNextPage(journal.items, next.items) },
      }),
    }).catch((failure: unknown) => toast.error(errorMessage(failure, FAILED)));
  };
  useEveryPage(loadsAll ? data?.journal : undefined, loadMore);
  return {
    entries: page?.items,
    isOutdated: !data,
    hasMore: page !== undefined && page.items.length < page.total,
    loadMore,
    error: error && errorMessage(error, FAILED),
    retry: refetch,
  };
}
