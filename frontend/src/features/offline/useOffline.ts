import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { counted } from '@contract/wording';
import { useEffect, useEffectEvent } from 'react';
import { registerSW } from 'virtual:pwa-register';
import { pruneKept } from '../../lib/keptAnswers';
import { changes, isKeptOffline, reportSignal, signal } from '../../lib/signal';
import { useToday } from '../../lib/useViewer';
import { toast } from '../../ui/toasts';
import { forgetCare } from '../journal/careCache';
import { refreshPhotos } from '../photos/photoCache';
import { answerFromSnapshot } from './answers';
import { sendWaiting } from './delivery';
import { showOutbox } from './outbox';
import { takeSnapshot } from './snapshot';

const TICK_MS = 3000;
const SNAPSHOT_EVERY_MS = 10 * 60_000;
/** After a change, a large collection waits longer for its next snapshot. */
const REST_MS_PER_PLANT = 50;

answerFromSnapshot();

let isInstalled = false;

/** Has the browser keep the app's files, and offers each new release. */
function installApp(): void {
  if (isInstalled) return;
  isInstalled = true;
  const reloadIntoUpdate = registerSW({
    onNeedRefresh: () =>
      toast.info('A new version of Sprigbook is ready', {
        action: { label: 'Reload', onClick: () => void reloadIntoUpdate() },
      }),
  });
}

async function catchUp(client: ApolloClient): Promise<void> {
  const wasOffline = !signal.get();
  if (
    wasOffline &&
    !(await fetch('/readyz').then(
      ({ ok }) => ok,
      () => false,
    ))
  )
    return;
  reportSignal(true);

  const sent = await sendWaiting();
  if (sent.length > 0) {
    toast.success(`Sent ${counted(sent.length, 'waiting item')}`);
    forgetCare(client.cache);
    for (const { work } of sent) if (work.kind === 'photo') await refreshPhotos(client, work.plantId);
  }
  // What is on screen came from what was kept.
  if (wasOffline) await client.refetchQueries({ include: 'active' });
}

/** Keeps the app and the open collection for when there is no signal, and sends what has waited for one. */
export function useOffline(): void {
  const client = useApolloClient();
  const today = useToday();
  const snapshot = useEffectEvent(() => takeSnapshot(client, today));

  useEffect(() => {
    let taken = { at: 0, changes: changes.get(), plants: 0 };
    let isBusy = false;

    function isSnapshotDue(): boolean {
      const rest = changes.get() === taken.changes ? SNAPSHOT_EVERY_MS : taken.plants * REST_MS_PER_PLANT;
      return isKeptOffline() && signal.get() && Date.now() - taken.at >= rest;
    }

    async function work(): Promise<void> {
      await catchUp(client);
      if (!isSnapshotDue()) return;
      taken = { ...taken, at: Date.now(), changes: changes.get() };
      taken.plants = await snapshot();
    }

    function tick(): void {
      if (isBusy || document.hidden || !navigator.onLine) return;
      isBusy = true;
      // Whatever fails here is tried again by a later tick.
      void work()
        .catch(() => undefined)
        .finally(() => (isBusy = false));
    }

    void pruneKept();
    void showOutbox().then(tick);
    // Not at once: it fetches the whole app, which would slow the first screen.
    const installing = setTimeout(installApp, TICK_MS);
    const timer = setInterval(tick, TICK_MS);
    window.addEventListener('online', tick);
    return () => {
      clearTimeout(installing);
      clearInterval(timer);
      window.removeEventListener('online', tick);
    };
  }, [client]);
}
