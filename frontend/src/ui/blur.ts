import type { FocusEventHandler } from 'react';

/** A message that appeared while a button was being pressed would push the button from under the pointer. */
export const unlessLeavingForButton =
  (onBlur: FocusEventHandler): FocusEventHandler =>
  (event) => {
    if (!(event.relatedTarget instanceof HTMLButtonElement)) onBlur(event);
  };
