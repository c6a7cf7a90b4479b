import { useSyncExternalStore } from 'react';
import { createStore } from './store';

/** Whether the server could be reached the last time that anything tried. */
export const signal = createStore(navigator.onLine);

export function reportSignal(hasSignal: boolean): void {
  if (signal.get() !== hasSignal) signal.set(hasSignal);
}

export const useSignal = (): boolean => useSyncExternalStore(signal.subscribe, signal.get);

/** The app's own files are kept in this browser, so it can open with no signal. That needs HTTPS or localhost. */
export const isKeptOffline = (): boolean => 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;

window.addEventListener('offline', () => reportSignal(false));

/** Counts what this page has changed on the server. */
export const changes = createStore(0);
