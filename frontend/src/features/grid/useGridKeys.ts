import { type KeyboardEvent, useEffect, useEffectEvent } from 'react';
import type { CellEdits } from './cellEdits';
import { type Cursor, type Place, placeAfter } from './useCursor';
import type { RangeActions } from './useRangeActions';

interface Keyed {
  grid: HTMLElement | null;
  cursor: Cursor;
  size: Place;
  /** How many rows Page Down passes. */
  page: number;
  actions: RangeActions;
  edits: CellEdits;
  /** Begins to edit the current cell, or presses the current line. */
  enter: (typed?: string) => void;
  open: () => void;
  tick: () => void;
}

/** Gives the grid's handler of keys, and takes copy and paste while the grid has the focus. */
export function useGridKeys({
  grid,
  cursor,
  size,
  page,
  actions,
  edits,
  enter,
  open,
  tick,
}: Keyed): (event: KeyboardEvent) => void {
  // On the document, since browsers differ on where these go when nothing editable has the focus.
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    if (document.activeElement !== grid || !cursor.at || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'paste') {
      const text = event.clipboardData.getData('text/plain');
      if (text) actions.paste(text);
      return;
    }
    const copied = actions.copy();
    if (copied !== undefined) event.clipboardData.setData('text/plain', copied);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onClipboard(event);
    document.addEventListener('copy', listener);
    document.addEventListener('paste', listener);
    return () => {
      document.removeEventListener('copy', listener);
      document.removeEventListener('paste', listener);
    };
  }, []);

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    // Ctrl with Alt is how some keyboards type € or @.
    const isCommand = (ctrlKey && !altKey) || metaKey;
    const name = isCommand ? `ctrl+${key.toLowerCase()}` : key;
    if (name === 'ctrl+z') return () => edits.step(shiftKey ? 'redo' : 'undo');
    if (name === 'ctrl+y') return () => edits.step('redo');
    if (altKey && key.length > 1) return undefined;
    if (!cursor.at) return /^Arrow/.test(key) ? () => cursor.moveTo({ row: 0, column: 0 }) : undefined;

    const next = placeAfter(event, cursor.at, size, page);
    if (next) return () => cursor.moveTo(next, shiftKey && key !== 'Tab');
    const bound: Record<string, () => void> = {
      Enter: enter,
      F2: enter,
      // With no cursor, Tab leaves the grid.
      Escape: cursor.clear,
      Delete: actions.clear,
      Backspace: actions.clear,
      ' ': tick,
      'ctrl+d': actions.fillDown,
      'ctrl+enter': open,
    };
    return bound[name] ?? ([...name].length === 1 ? () => enter(key) : undefined);
  }

  return (event) => {
    if (event.target !== grid) return;
    // An accent or an input method goes on composing in the editor.
    if (/^(?:Dead|Process)$/.test(event.key)) return enter('');
    const act = actionOf(event);
    if (!act) return;
    event.preventDefault();
    act();
  };
}
