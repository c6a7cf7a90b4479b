import { useMemo, useSyncExternalStore } from 'react';
import { writesAreShown } from '../freshness';
import { createStore } from '../store';
import { isOfKind, type Kind, type Unsent, useUnsent } from './outbox';
import { arrivals } from './sending';

/** Work that has arrived, but that the answers on screen do not show yet. */
const justArrived = createStore<readonly Unsent[]>([]);

export const stopShowing = (key: string): void =>
  justArrived.set(justArrived.get().filter(({ clientKey }) => clientKey !== key));

arrivals.subscribe(({ unsent }) => {
  justArrived.set([...justArrived.get(), unsent]);
  void writesAreShown().then(() => stopShowing(unsent.clientKey));
});

/** Work that was done on this device, and that the server's answers may not show. The oldest comes first. */
export function useUnshown<Of extends Kind>(kind: Of): ReadonlyArray<Unsent<Of>> {
  const arrived = useSyncExternalStore(justArrived.subscribe, justArrived.get);
  const unsent = useUnsent(kind);
  return useMemo(
    () => [...arrived.filter(isOfKind(kind)), ...unsent.filter(({ refusal }) => !refusal)],
    [arrived, unsent, kind],
  );
}
