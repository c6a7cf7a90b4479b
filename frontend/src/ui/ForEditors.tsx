import type { Role } from '@contract/roles';
import type { ReactNode } from 'react';
import { useSession } from '../lib/session';
import { useHasRole } from '../lib/useCollection';

function IfAllowed({ needs, children }: { needs: Role; children: ReactNode }): ReactNode {
  return useHasRole(needs) && children;
}

/** Hides from a member what they could not do. In the gardener's own collection it has no query to watch. */
export function ForEditors({ andCarers, children }: { andCarers?: boolean; children: ReactNode }): ReactNode {
  return useSession().collectionId ? (
    <IfAllowed needs={andCarers ? 'CARER' : 'EDITOR'}>{children}</IfAllowed>
  ) : (
    children
  );
}
