import { useState } from 'react';
import { currentSession, currentUserId } from '../../lib/session';
import { readStored, writeStored } from '../../lib/storage';

/** Whether Today shows only the gardener's own tasks. This device remembers it for each collection. */
export function useOnlyMine(): [boolean, (onlyMine: boolean) => void] {
  const key = `sprigbook-only-mine:${currentUserId()}:${currentSession().collectionId ?? ''}`;
  const [onlyMine, setOnlyMine] = useState(() => readStored(key) !== null);
  function choose(chosen: boolean): void {
    writeStored(key, chosen ? 'true' : null);
    setOnlyMine(chosen);
  }
  return [onlyMine, choose];
}
