import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useUnsavedWork } from '../../lib/unsavedWork';
import type { Edit } from './cellEdits';
import { type GridColumn, typedForm } from './columns';
import { useSuggestions } from './useSuggestions';

export interface Editing {
  /** The key of its line. */
  line: string;
  /** The cell as it was when editing began. */
  edit: Edit;
  /** The key that began it, which replaces the text. Arrows then leave the cell, as in a spreadsheet. */
  typed: string | undefined;
}

interface CellEditorProps extends Editing {
  column: GridColumn;
  /** `edit` is undefined if nothing has changed, and `key` is the one that ended it. */
  onEnd: (edit: Edit | undefined, key?: KeyboardEvent) => void;
  onPasteBlock: (text: string) => void;
}

export function CellEditor({ edit, typed, column, onEnd, onPasteBlock }: CellEditorProps): ReactElement {
  const original = typedForm(column.key, edit.text);
  const [text, setText] = useState(typed ?? original);
  const suggestions = useSuggestions(column, text);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const hasEnded = useRef(false);
  const listId = useId();
  const isLongText = column.key === 'notes' || column.key === 'publicNote' || original.includes('\n');
  useUnsavedWork(text !== original);

  function end(keeps: boolean, key?: KeyboardEvent): void {
    if (hasEnded.current) return;
    hasEnded.current = true;
    const meant = suggestions?.find(({ label }) => label === text);
    onEnd(keeps && text !== original ? { ...edit, text: meant?.text ?? text, linkId: meant?.linkId } : undefined, key);
  }

  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, []);
  // Its row may leave the list while it is open, and no blur tells of that.
  const keep = useEffectEvent(() => end(true));
  useEffect(() => {
    const element = input.current;
    return () => void (element?.isConnected || keep());
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, nativeEvent } = event;
    const isArrowOut = typed !== undefined && !suggestions && (key === 'ArrowUp' || key === 'ArrowDown');
    if (nativeEvent.isComposing || !(/^(?:Enter|Tab|Escape)$/.test(key) || isArrowOut)) return;
    event.preventDefault();
    end(key !== 'Escape', event);
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (!(isLongText ? /\t/ : /\t|\n./).test(pasted)) return;
    event.preventDefault();
    end(true);
    onPasteBlock(pasted);
  }

  // An input would drop the line breaks.
  const Control = isLongText ? 'textarea' : 'input';
  return (
    <>
      <Control
        ref={input}
        className="editor"
        aria-label={column.label}
        list={Control === 'input' && suggestions ? listId : undefined}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onBlur={() => end(true)}
      />
      <datalist id={listId}>
        {suggestions?.map(({ label, hint }, at) => (
          <option key={at} value={label} label={hint} />
        ))}
      </datalist>
    </>
  );
}
