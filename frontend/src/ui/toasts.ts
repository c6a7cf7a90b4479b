import { onSessionChange } from '../lib/session';
import { createStore } from '../lib/store';

const DEFAULT_DURATION_MS = 3000;
/** Long enough to read the message and reach its button. */
const WITH_ACTION_DURATION_MS = 6000;

export interface ToastAction {
  label: string;
  onClick: () => void;
}

export interface ToastOptions {
  action?: ToastAction;
  /** Offered before `action`. */
  otherAction?: ToastAction;
  durationMs?: number;
}

export interface Toast extends ToastOptions {
  id: number;
  severity: 'success' | 'error' | 'info';
  message: string;
  durationMs: number;
}

export const openToasts = createStore<readonly Toast[]>([]);
let lastId = 0;

onSessionChange(() => openToasts.set([]));

const show =
  (severity: Toast['severity']) =>
  (message: string, options: ToastOptions = {}): void => {
    const durationMs = options.durationMs ?? (options.action ? WITH_ACTION_DURATION_MS : DEFAULT_DURATION_MS);
    openToasts.set([...openToasts.get(), { ...options, id: ++lastId, severity, message, durationMs }]);
  };

export const toast = { success: show('success'), error: show('error'), info: show('info') };

export function dismissToast(id: number): void {
  openToasts.set(openToasts.get().filter((open) => open.id !== id));
}
