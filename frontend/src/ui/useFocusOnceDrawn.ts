import { type RefObject, useEffect, useRef } from 'react';
import { nextTask } from '../lib/nextTask';

/** Like `autoFocus`, which lays out the whole of a new screen in the middle of React's commit. */
export function useFocusOnceDrawn(isWanted = false): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isWanted) return undefined;
    const focus = (): void => {
      if (!(document.activeElement instanceof HTMLInputElement)) input.current?.focus();
    };
    const frame = requestAnimationFrame(() => void nextTask().then(focus));
    return () => cancelAnimationFrame(frame);
  }, [isWanted]);
  return input;
}
