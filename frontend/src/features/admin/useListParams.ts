import { type UrlParams, useUrlParams } from '../../lib/useUrlParams';

const PAGE_SIZE = 25;

export interface ListParams extends UrlParams {
  search: string;
  variables: { search: string | undefined; limit: number; offset: number };
  setSearch: (search: string) => void;
}

/** The search text and page of an admin list, kept in the address. */
export function useListParams(): ListParams {
  const params = useUrlParams();
  const search = params.text('search');
  return {
    ...params,
    search,
    variables: { search: search.trim() || undefined, limit: PAGE_SIZE, offset: (params.page - 1) * PAGE_SIZE },
    setSearch: (text) => params.update({ search: text }, { replace: true }),
  };
}
