// The one rule for a tap that starts a write: its button is busy at once and until the answer, and a second tap on the
// same spot does nothing, whatever has come to lie there.
import { pause } from './pause';

/** The longest gap between the two taps of a double tap. */
const DOUBLE_TAP_MS = 500;
/** A form checks its fields between the tap and the write. */
const CAUSES_WRITE_WITHIN_MS = 250;
const FINGER_PX = 48;
/** A form's own button is busy through the form. */
// eslint-disable-next-line lingui/no-unlocalized-strings
const CONTROLS = 'button:not([type=submit]), [role=button], input[type=checkbox]';

let lastTap: { at: number; event: MouseEvent; control: Element | null } | undefined;
const busy = new WeakSet<Element>();

const sinceTap = (): number => performance.now() - (lastTap?.at ?? -Infinity);

window.addEventListener(
  'click',
  (event) => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (control && busy.has(control)) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastTap = { at: performance.now(), event, control };
  },
  { capture: true },
);

/** Resolves once a second tap is no longer to be expected. Rows wait for it before they move. */
export async function fingerLifted(): Promise<void> {
  do await pause(Math.max(0, DOUBLE_TAP_MS - sinceTap()));
  while (sinceTap() < DOUBLE_TAP_MS);
}

function coverSpot({ detail: taps, clientX, clientY }: MouseEvent): void {
  if (taps === 0) return;
  const cover = document.createElement('div');
  Object.assign(cover.style, {
    position: 'fixed',
    zIndex: '10000',
    left: `${clientX - FINGER_PX / 2}px`,
    top: `${clientY - FINGER_PX / 2}px`,
    width: `${FINGER_PX}px`,
    height: `${FINGER_PX}px`,
  });
  // The focus stays where it is.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS - sinceTap());
}

async function keepBusy(control: Element, until: Promise<unknown>): Promise<void> {
  busy.add(control);
  control.setAttribute('aria-disabled', 'true');
  control.setAttribute('data-busy', '');
  await Promise.allSettled([until, pause(DOUBLE_TAP_MS - sinceTap())]);
  busy.delete(control);
  control.removeAttribute('aria-disabled');
  control.removeAttribute('data-busy');
}

/** Call as a write begins. If a tap has just caused it, that tap is guarded until `answer` settles. */
export function guardTap(answer: Promise<unknown>): void {
  if (!lastTap || sinceTap() > CAUSES_WRITE_WITHIN_MS) return;
  const { event, control } = lastTap;
  coverSpot(event);
  if (control && !busy.has(control)) void keepBusy(control, answer);
}
