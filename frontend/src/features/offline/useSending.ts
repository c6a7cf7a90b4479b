import { plural } from '@lingui/core/macro';
import { useEffect } from 'react';
import { buffer, debounceTime, filter } from 'rxjs';
import { loadOutbox, outbox } from '../../lib/offline/outbox';
import { arrivals, sendBy, sendWaiting } from '../../lib/offline/sending';
import { toast } from '../../ui/toasts';
import { groundCourier } from '../ground/unsentGroundPhotos';
import { inboxCourier } from '../inbox/unsentInbox';
import { careCourier, undoCourier } from '../journal/unsentCare';
import { photoCourier } from '../photos/unsentPhotos';
import { scanCourier } from '../scanner/unsentScans';
import { sightingCourier } from '../stock/unsentSightings';
import { choreCourier } from '../schedules/unsentChores';

const LOOK_EVERY_MS = 1000;
/** Arrivals that follow each other this closely are announced together. */
const TOGETHER_MS = 1000;

sendBy('care', careCourier);
sendBy('undo', undoCourier);
sendBy('photo', photoCourier);
sendBy('inbox', inboxCourier);
sendBy('ground', groundCourier);
sendBy('chore', choreCourier);
sendBy('scan', scanCourier);
sendBy('sighting', sightingCourier);

// Otherwise a browser that is short of space may delete the outbox. Firefox asks the gardener, so wait for a reason.
const stopWatching = outbox.subscribe(() => {
  stopWatching();
  if ('storage' in navigator) void navigator.storage.persist();
});

/** Sends what waits in the outbox while the app is open. */
export function useSending(): void {
  useEffect(() => {
    const late = arrivals.pipe(filter(({ hasWaited }) => hasWaited));
    const announcing = late
      .pipe(buffer(late.pipe(debounceTime(TOGETHER_MS))))
      .subscribe(({ length: count }) =>
        toast.success(plural(count, { one: 'Sent # waiting item', other: 'Sent # waiting items' })),
      );
    const look = (): void => void loadOutbox().then(sendWaiting);
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      announcing.unsubscribe();
    };
  }, []);
}
