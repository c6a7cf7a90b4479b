import { type ReactNode, startTransition, useEffect, useState } from 'react';

/** Mounts its children in a commit of their own, once what is around them is on screen. */
export function Afterwards({ children }: { children: ReactNode }): ReactNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => startTransition(() => setDue(true)), []);
  return isDue && children;
}
