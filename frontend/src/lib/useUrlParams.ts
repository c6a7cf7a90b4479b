import { useSearchParams } from 'react-router-dom';

const LAST_PAGE = 1_000_000;

type Changes = Record<string, string | readonly string[] | undefined>;

export interface UrlParams {
  text: (name: string) => string;
  all: (name: string) => string[];
  /** The values of a parameter that are among `allowed`. Whatever else the address holds is ignored. */
  among: <Value extends string>(name: string, allowed: readonly Value[]) => Value[];
  page: number;
  /** Empty values leave the address. Any change but one of `page` goes back to the first page. */
  update: (changes: Changes, options?: { replace: boolean }) => void;
  setPage: (page: number) => void;
}

/** A list's search, filters, sort and page, kept in the address so that Back, reload and links work. */
export function useUrlParams(): UrlParams {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page'));

  const update: UrlParams['update'] = (changes, options) => {
    // The address itself, since `params` lags behind a change made a moment ago.
    const next = new URLSearchParams(window.location.search);
    next.delete('page');
    for (const [name, value] of Object.entries(changes)) {
      next.delete(name);
      for (const each of [value].flat()) if (each) next.append(name, each);
    }
    setParams(next, options);
  };

  return {
    text: (name) => params.get(name) ?? '',
    all: (name) => params.getAll(name),
    among: (name, allowed) => allowed.filter((value) => params.getAll(name).includes(value)),
    page: Number.isInteger(page) && page > 1 ? Math.min(page, LAST_PAGE) : 1,
    update,
    setPage: (next) => {
      update({ page: next > 1 ? String(next) : undefined });
      window.scrollTo({ top: 0 });
    },
  };
}
