import { type Day, dayIn } from '@contract/days';
import { createContext, use } from 'react';
import type { ViewerFragment } from './session.generated';

export const ViewerContext = createContext<ViewerFragment | undefined>(undefined);

/** The signed-in gardener. */
export function useViewer(): ViewerFragment {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer works only on screens behind RequireSignIn');
  return viewer;
}

/** Today in the account's time zone, which is the day the server also goes by. */
export function useToday(): Day {
  return dayIn(useViewer().timeZone, new Date());
}
