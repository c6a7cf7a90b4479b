import type { ReactNode } from 'react';
import { useSession } from '../lib/session';
import { useCanEdit } from '../lib/useCollection';

function IfAllowed({ children }: { children: ReactNode }): ReactNode {
  return useCanEdit() && children;
}

/** Hides from a viewer what they could not do. In the gardener's own collection it has no query to watch. */
export function ForEditors({ children }: { children: ReactNode }): ReactNode {
  return useSession().collectionId ? <IfAllowed>{children}</IfAllowed> : children;
}
