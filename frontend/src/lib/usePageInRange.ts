import { useEffect } from 'react';
import type { UrlParams } from './useUrlParams';

/** Steps back to the last page when the one in the address is past the end, as after deleting its only row. */
export function usePageInRange(
  { page, update }: Pick<UrlParams, 'page' | 'update'>,
  total: number | undefined,
  pageSize: number,
): void {
  const lastPage = total === undefined ? page : Math.max(1, Math.ceil(total / pageSize));
  useEffect(() => {
    if (page > lastPage) update({ page: lastPage > 1 ? String(lastPage) : undefined }, { replace: true });
  }, [page, lastPage, update]);
}
