import { type Day, dayIn } from '@contract/days';
import { createContext, use, useSyncExternalStore } from 'react';
import type { ViewerFragment } from './session.generated';
import { createStore } from './store';

export const ViewerContext = createContext<ViewerFragment | undefined>(undefined);

/** The signed-in gardener. */
export function useViewer(): ViewerFragment {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer works only on screens behind RequireSignIn');
  return viewer;
}

// A phone that sleeps stops its timers, so waking counts too.
const clock = createStore(undefined);
const tick = (): void => clock.set(undefined);
setInterval(tick, 20_000);
document.addEventListener('visibilitychange', tick);

/** Today in the account's time zone, which is the day the server also goes by. It turns at midnight. */
export function useToday(): Day {
  const { timeZone } = useViewer();
  return useSyncExternalStore(clock.subscribe, () => dayIn(timeZone, new Date()));
}
