import { useSyncExternalStore } from 'react';
import { createStore } from './store';

/**
 * How the last request fared:
 * - `good`: the server answered.
 * - `slow`: an answer is late, so what is kept is shown without waiting.
 * - `none`: it failed or timed out.
 * - `barred`: a proxy in front of the server wants its own sign-in.
 */
export type Signal = 'good' | 'slow' | 'none' | 'barred';

export const signal = createStore<Signal>(navigator.onLine ? 'good' : 'none');

export function reportSignal(latest: Signal): void {
  const known = signal.get();
  if (latest !== known && (latest !== 'slow' || known === 'good')) signal.set(latest);
}

export const isCutOff = (state: Signal): boolean => state === 'none' || state === 'barred';

export const useSignal = (): Signal => useSyncExternalStore(signal.subscribe, signal.get);

/** The app's own files are kept in this browser, so it can open with no signal. That needs HTTPS or localhost. */
export const isKeptOffline = (): boolean => 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;

window.addEventListener('offline', () => reportSignal('none'));
