import { useState } from 'react';

export interface Selection {
  ids: ReadonlySet<string>;
  set: (ids: readonly string[], isSelected: boolean) => void;
  clear: () => void;
}

/** Chosen rows, which stay chosen across pages and searches. */
export function useSelection(initial: readonly string[] = []): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set(initial));
  return {
    ids,
    set: (changed, isSelected) =>
      setIds((current) => {
        const next = new Set(current);
        for (const id of changed) {
          if (isSelected) next.add(id);
          else next.delete(id);
        }
        return next;
      }),
    clear: () => setIds(new Set()),
  };
}
