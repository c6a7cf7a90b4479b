import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { paths } from '../../lib/paths';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { tabValue } from '../../lib/tabStorage';

const place = tabValue<{ search: string; top: number }>('sprigbook-plants-place');
const RETURNING = 'returning';

interface Listing {
  filter: PlantFilter;
  sort: PlantSort;
}

/** What My Plants last showed, for stepping from one plant's page to the next. */
export const lastListing = tabValue<Listing>('sprigbook-plants-listing');

export function useNoteListing({ filter, sort }: Listing): void {
  useEffect(() => lastListing.write({ filter, sort }), [filter, sort]);
}

/** The way back to My Plants as it was left, for a link or `navigate`. */
export const backToList = (): { to: string; state: string } => ({
  to: paths.plants + (place.read()?.search ?? ''),
  state: RETURNING,
});

function notePlace(): void {
  // On Back, the address and the scroll position are the next screen's before this one has gone.
  const { pathname, search } = window.location;
  if (pathname === paths.plants) place.write({ search, top: window.scrollY });
}

/** Drawn with the plants, since the browser gives up on restoring the scroll position before they have come. */
export function KeepPlace(): null {
  const location = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop || location.state === RETURNING;

  const restore = useEffectEvent(() => {
    const left = place.read();
    if (isReturn && left?.search === location.search) window.scrollTo(0, left.top);
  });
  // Not layout effects, which would run before the screen scrolls to its top.
  useEffect(() => restore(), []);
  useEffect(notePlace, [location.search]);

  useLayoutEffect(() => {
    window.addEventListener('scroll', notePlace);
    return () => window.removeEventListener('scroll', notePlace);
  }, []);
  return null;
}
