import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { askAgain, renewShown } from '../lib/freshness';
import { probe } from '../lib/reach';
import { isCutOff, signal } from '../lib/signal';

const PROBE_EVERY_MS = 2000;
/** For a screen that is left in front, where an old answer would have care given twice. */
const WATCH_EVERY_MS = 30_000;

/** Checks what is on screen on navigation, when the app comes to the front, and when the signal returns. */
export function useFreshScreens(): void {
  const client = useApolloClient();
  const { pathname } = useLocation();
  useEffect(() => void renewShown(client, ['me', 'collections']), [client, pathname]);

  useEffect(() => {
    let wasCutOff = isCutOff(signal.get());
    let isProbing = false;
    const renewAll = (): void => void (document.hidden || renewShown(client));

    async function lookForSignal(): Promise<void> {
      if (isProbing || document.hidden || !navigator.onLine || signal.get() === 'good') return;
      const mayHang = wasCutOff;
      isProbing = true;
      if ((await probe()) && mayHang) askAgain.next();
      isProbing = false;
    }

    const stopListening = signal.subscribe(() => {
      if (wasCutOff && signal.get() === 'good') renewAll();
      wasCutOff = isCutOff(signal.get());
    });
    const timers = [
      setInterval(() => void lookForSignal(), PROBE_EVERY_MS),
      setInterval(
        () => void (document.hidden || renewShown(client, ['tasks', 'gardenTasks', 'stockReport', 'collections'])),
        WATCH_EVERY_MS,
      ),
    ];
    const listening = new AbortController();
    window.addEventListener('focus', renewAll, listening);
    document.addEventListener('visibilitychange', renewAll, listening);
    window.addEventListener('online', () => void lookForSignal(), listening);
    return () => {
      stopListening();
      timers.forEach(clearInterval);
      listening.abort();
    };
  }, [client]);
}
