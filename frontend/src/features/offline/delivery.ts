import { errorCode, errorMessage } from '../../lib/errors';
import { currentUserId } from '../../lib/session';
import { sessionClient } from '../../lib/sessionClient';
import { PhotoRefused, sendPhoto } from '../photos/sendPhoto';
import { SendCareDocument } from './offline.generated';
import { dropUnsent, firstTries, keepUnsent, readOutbox, showOutbox, type Unsent } from './outbox';

/** Sending again would not help. Anything else, an expired session included, may pass. */
const isRefusal = (error: unknown): boolean =>
  error instanceof PhotoRefused ||
  ['BAD_USER_INPUT', 'FORBIDDEN', 'NOT_FOUND', 'TOO_LARGE'].includes(errorCode(error) ?? '');

/** Gives the ids of what it made. The server does it once, however often it is sent. */
export async function deliver(
  { work, clientKey }: Unsent,
  onProgress: (share: number) => void = () => undefined,
): Promise<string[]> {
  if (work.kind === 'photo') return [(await sendPhoto({ ...work, clientKey }, onProgress)).id];
  const { data } = await sessionClient().mutate({
    mutation: SendCareDocument,
    variables: { input: { ...work.input, clientKey } },
  });
  return data?.logCare.map(({ id }) => id) ?? [];
}

export function unsentOf(work: Unsent['work'], label: string, clientKey: string): Unsent {
  return { clientKey, userId: currentUserId(), keptAt: Date.now(), label, work };
}

/**
 * Writes it down and then sends it, so that closing the page in between loses nothing. Gives undefined if it has to
 * wait, and throws if the server refuses it.
 */
export async function sendOrKeep(unsent: Unsent, onProgress?: (share: number) => void): Promise<string[] | undefined> {
  firstTries.add(unsent.clientKey);
  const isKept = await keepUnsent(unsent).then(
    () => true,
    () => false,
  );
  try {
    const ids = await deliver(unsent, onProgress);
    await dropUnsent(unsent);
    return ids;
  } catch (error) {
    if (isKept && !isRefusal(error)) return undefined;
    await dropUnsent(unsent);
    throw error;
  } finally {
    firstTries.delete(unsent.clientKey);
    await showOutbox();
  }
}

let isSending = false;

/** Sends what waits, in order, and gives what got through. */
export async function sendWaiting(): Promise<Unsent[]> {
  if (isSending) return [];
  isSending = true;
  const sent: Unsent[] = [];
  try {
    for (const unsent of await readOutbox()) {
      if (unsent.refusal || firstTries.has(unsent.clientKey) || unsent.userId !== currentUserId()) continue;
      try {
        await deliver(unsent);
        await dropUnsent(unsent);
        sent.push(unsent);
      } catch (error) {
        if (isRefusal(error)) await keepUnsent({ ...unsent, refusal: errorMessage(error, 'The server refused it') });
        // A fault with this one must not hold up the rest, but with no signal they would all fail.
        else if (errorCode(error) !== 'INTERNAL_SERVER_ERROR') break;
      }
    }
  } finally {
    isSending = false;
  }
  await showOutbox();
  return sent;
}
