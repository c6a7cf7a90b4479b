import { createContext, useContext, useEffect, useEffectEvent, useId, useMemo } from 'react';
import { createStore } from './store';

/** The scope that holds all others. Each dialog adds one of its own. */
export const SCREEN = 'screen';

/** The scopes that a component is in. Outside any, as on the sign-in page, nothing is guarded. */
export const WorkScopes = createContext<readonly string[]>([]);

const unsaved = new Set<{ scopes: readonly string[] }>();

/** A way out that waits for the gardener's answer. */
export const heldExit = createStore<{ scope: string; leave: () => void } | undefined>(undefined);

export const hasUnsavedWork = (scope: string): boolean => [...unsaved].some(({ scopes }) => scopes.includes(scope));

/** Calls `leave` at once, or when what was typed in `scope` has been saved or given up. */
export function askBeforeLeaving(scope: string, leave: () => void): void {
  if (hasUnsavedWork(scope)) heldExit.set({ scope, leave });
  else leave();
}

function leaveIfFree(): void {
  const exit = heldExit.get();
  if (!exit || hasUnsavedWork(exit.scope)) return;
  heldExit.set(undefined);
  exit.leave();
}

export function discardAndLeave(): void {
  const scope = heldExit.get()?.scope ?? '';
  for (const work of unsaved) if (work.scopes.includes(scope)) unsaved.delete(work);
  leaveIfFree();
}

const openDialogs = new Set<() => void>();

export const closeDialogs = (): void => openDialogs.forEach((close) => close());

/** Gives a dialog the scopes for its children, and a way to close it that asks first. */
export function useDialogScope(isOpen: boolean, onClose: () => void): { scopes: string[]; dismiss: () => void } {
  const own = useId();
  const outer = useContext(WorkScopes);
  const scopes = useMemo(() => (outer.length > 0 ? [...outer, own] : []), [outer, own]);
  const closeNow = useEffectEvent(onClose);
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (): void => closeNow();
    openDialogs.add(close);
    return () => void openDialogs.delete(close);
  }, [isOpen]);
  return { scopes, dismiss: () => askBeforeLeaving(own, onClose) };
}

/** While `isUnsaved`, closing the dialog or leaving the screen asks first. */
export function useUnsavedWork(isUnsaved: boolean): void {
  const scopes = useContext(WorkScopes);
  useEffect(() => {
    if (!isUnsaved || scopes.length === 0) return undefined;
    const work = { scopes };
    const askBeforeUnload = (event: Event): void => event.preventDefault();
    unsaved.add(work);
    window.addEventListener('beforeunload', askBeforeUnload);
    return () => {
      unsaved.delete(work);
      window.removeEventListener('beforeunload', askBeforeUnload);
      leaveIfFree();
    };
  }, [isUnsaved, scopes]);
}
