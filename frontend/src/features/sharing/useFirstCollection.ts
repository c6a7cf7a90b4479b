import { useEffect } from 'react';
import { memberships } from '../../lib/memberships';
import { hasChosenCollection, openCollection } from '../../lib/session';
import { hasUnsavedWork, SCREEN } from '../../lib/unsavedWork';

/** Takes someone who has only joined to help to that garden, unless they have chosen a collection on this device. */
export function useFirstCollection(): void {
  useEffect(() => {
    // Only the first answer counts, so that the garden never changes under someone who is at work.
    function openFirst(): void {
      const known = memberships.get();
      if (!known) return;
      stop();
      const first = known.find(({ opensFirst, isHome }) => opensFirst && !isHome);
      if (first && !hasChosenCollection() && !hasUnsavedWork(SCREEN)) openCollection(first.id);
    }
    const stop = memberships.subscribe(openFirst);
    openFirst();
    return stop;
  }, []);
}
