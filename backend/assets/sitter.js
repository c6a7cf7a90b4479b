// Sends the sitter's forms without leaving the page, so that nothing moves and a lost signal loses nothing typed.

const PATIENCE_MS = 15_000;
const trouble = document.getElementById('trouble');

/** One request at a time, so that an earlier answer never replaces a later one. */
let queue = Promise.resolve();
/** The ids of the buttons whose request has not been answered. */
const waiting = new Set();

/** @returns {void} */
function showWaiting() {
  for (const button of document.querySelectorAll('button')) button.ariaDisabled = String(waiting.has(button.id));
}

/**
 * Asks for the page and shows its live parts.
 * @param {RequestInit} request
 * @returns {Promise<string>} What the server refused, if anything.
 */
async function exchange(request) {
  const answer = await fetch(location.pathname, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.status === 404) location.reload();
  const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
  const refusal = page.getElementById('trouble')?.textContent;
  if (refusal === undefined) throw new Error(`No page in an answer of ${answer.status}`);
  const focused = document.activeElement?.id ?? '';
  for (const part of page.querySelectorAll('[data-live]')) {
    const shown = document.getElementById(part.id);
    if (shown?.innerHTML !== part.innerHTML) shown?.replaceChildren(...part.childNodes);
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  return refusal;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} notice
 * @returns {void}
 */
function send(form, button, notice) {
  const { id, name, value } = button;
  const field = form.querySelector('textarea');
  const body = new URLSearchParams(field ? { message: field.value } : { [name]: value });
  waiting.add(id);
  showWaiting();
  queue = queue.then(async () => {
    const refusal = await exchange({ method: 'POST', body }).catch(() => notice.dataset.unsent ?? '');
    notice.textContent = refusal;
    if (!refusal && field?.value === body.get('message')) field.value = '';
    // The button has turned into its opposite, which the second half of a double tap must not press.
    setTimeout(() => {
      waiting.delete(id);
      showWaiting();
    }, 400);
    showWaiting();
  });
}

if (trouble) {
  document.addEventListener('submit', (event) => {
    const { target: form, submitter: button } = event;
    if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (!waiting.has(button.id)) send(form, button, trouble);
  });

  // The page is often left open from one day to the next.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) queue = queue.then(() => exchange({}).then(showWaiting, () => undefined));
  });
}

const printButton = document.getElementById('print');
printButton?.removeAttribute('hidden');
printButton?.addEventListener('click', () => print());
