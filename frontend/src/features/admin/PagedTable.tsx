import type { Message } from '@contract/message';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { usePageInRange } from '../../lib/usePageInRange';
import { type Column, DataTable } from '../../ui/DataTable';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import type { ListParams } from './useListParams';

interface PagedTableProps<Row> {
  label: string;
  /** What to say if the rows cannot be fetched. */
  failed: Message;
  columns: Array<Column<Row>>;
  list: ListParams;
  page: { items: Row[]; total: number } | undefined;
  query: { data?: unknown; error?: unknown; loading: boolean; refetch: () => unknown };
}

export function PagedTable<Row extends { id: string }>({
  label,
  failed,
  columns,
  list,
  page,
  query,
}: PagedTableProps<Row>): ReactElement {
  const pageSize = list.variables.limit;
  usePageInRange(list, query.loading ? undefined : page?.total, pageSize);

  if (query.error) {
    return <ErrorPanel message={errorMessage(query.error, failed)} onRetry={() => query.refetch()} />;
  }
  return (
    <Stack spacing={2}>
      <Outdated when={!query.data && page !== undefined}>
        <DataTable label={label} columns={columns} rows={page?.items ?? []} loading={!page} />
      </Outdated>
      <Pagination page={list.page} pageSize={pageSize} total={page?.total ?? 0} onChange={list.setPage} />
    </Stack>
  );
}
