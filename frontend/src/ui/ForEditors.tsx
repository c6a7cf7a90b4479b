import type { ReactNode } from 'react';
import { useCanEdit } from '../lib/useCollection';

/** Hides from a viewer what they could not do. */
export function ForEditors({ children }: { children: ReactNode }): ReactNode {
  return useCanEdit() && children;
}
