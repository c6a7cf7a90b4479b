import { useEffect, useEffectEvent } from 'react';

/** Calls `loadMore` each time a page has come and the list is still short of its total. */
export function useEveryPage(
  page: { items: readonly unknown[]; total: number } | undefined,
  loadMore: () => void,
): void {
  const load = useEffectEvent(loadMore);
  const loaded = page && page.items.length < page.total ? page.items.length : 0;
  useEffect(() => {
    if (loaded > 0) load();
  }, [loaded]);
}
