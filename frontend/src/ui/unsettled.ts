import { msg } from '@lingui/core/macro';
import { type RefObject, useEffect, useRef, useState } from 'react';

// A field is unsettled while it shows something other than its value: a name that was typed but not picked, or a
// number out of range. It tells the browser, so that whatever would use the value can ask without knowing the fields.

export const NOT_PICKED = msg`Choose from the list, or delete what you typed`;

interface Unsettled {
  inputRef: RefObject<HTMLInputElement | null>;
  /** The problem, once something has been refused because of it. */
  complaint: string | undefined;
}

export function useUnsettled(problem: string | undefined): Unsettled {
  const inputRef = useRef<HTMLInputElement>(null);
  const [wasRefused, setRefused] = useState(false);
  if (wasRefused && !problem) setRefused(false);

  useEffect(() => {
    const input = inputRef.current;
    const complain = (): void => setRefused(true);
    input?.setCustomValidity(problem ?? '');
    input?.addEventListener('invalid', complain);
    return () => input?.removeEventListener('invalid', complain);
  }, [problem]);

  return { inputRef, complaint: wasRefused ? problem : undefined };
}

/** If any field in `root` is unsettled, each says so and the first takes the focus. */
export function confirmSettled(root: ParentNode | null): boolean {
  const fields = [...(root?.querySelectorAll('input') ?? [])];
  const unsettled = fields.filter((field) => field.validity.customError && !field.checkValidity());
  unsettled[0]?.focus();
  return unsettled.length === 0;
}
