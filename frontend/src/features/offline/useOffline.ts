import { useApolloClient } from '@apollo/client/react';
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent } from 'react';
import { registerSW } from 'virtual:pwa-register';
import { tryForAllWords } from '../../lib/language';
import { pruneKept } from '../../lib/offline/keptAnswers';
import { isKeptOffline, signal } from '../../lib/signal';
import { useToday } from '../../lib/useViewer';
import { writesEnded } from '../../lib/writes';
import { toast } from '../../ui/toasts';
import { answerFromSnapshot } from './answers';
import { takeSnapshot } from './snapshot';

const TICK_MS = 3000;
const SNAPSHOT_EVERY_MS = 10 * 60_000;
/** After a change, a large collection waits longer for its next snapshot. */
const REST_MS_PER_PLANT = 50;

answerFromSnapshot();

let isInstalled = false;

/** Sends every word of the language past the service worker, even those fetched before there was one to keep them. */
function keepWords(): void {
  void tryForAllWords();
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.includes('/assets/words.')) void fetch(name).catch(() => undefined);
  }
}

/** Has the browser keep the app's files, and offers each new release. */
function installApp(): void {
  if (isInstalled) return;
  isInstalled = true;
  if (isKeptOffline()) keepWords();
  navigator.serviceWorker?.addEventListener('controllerchange', keepWords, { once: true });
  const reloadIntoUpdate = registerSW({
    onNeedRefresh: () =>
      toast.info(t`A new version of Sprigbook is ready`, {
        action: { label: t`Reload`, onClick: () => void reloadIntoUpdate() },
      }),
  });
}

/** Keeps the app and the open collection for when there is no signal. */
export function useOffline(): void {
  const client = useApolloClient();
  const today = useToday();
  const snapshot = useEffectEvent(() => takeSnapshot(client, today));

  useEffect(() => {
    let taken = { at: 0, writes: 0, plants: 0 };
    let isBusy = false;

    async function tick(): Promise<void> {
      const writes = writesEnded.get();
      const rest = writes === taken.writes ? SNAPSHOT_EVERY_MS : taken.plants * REST_MS_PER_PLANT;
      if (isBusy || document.hidden || !isKeptOffline() || signal.get() !== 'good' || Date.now() - taken.at < rest)
        return;
      isBusy = true;
      // One that fails is tried again by a later tick.
      taken = await snapshot().then(
        (plants) => ({ at: Date.now(), writes, plants }),
        () => taken,
      );
      isBusy = false;
    }

    void pruneKept();
    void tick();
    // Not at once: it fetches the whole app, which would slow the first screen.
    const installing = setTimeout(installApp, TICK_MS);
    const timer = setInterval(() => void tick(), TICK_MS);
    return () => {
      clearTimeout(installing);
      clearInterval(timer);
    };
  }, [client]);
}
