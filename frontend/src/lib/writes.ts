import { newClientKey } from './clientKey';
import { mayPass, noteUnknownOutcome } from './errors';
import { currentSession, onSessionChange } from './session';
import { createStore } from './store';
import { guardTap } from './taps';

/** After this long, the same request is more likely meant anew than as another try. */
const KEY_HELD_MS = 10 * 60_000;

/** Counts the writes that this page has sent. Even one that is refused shows that a screen may be out of date. */
export const writesEnded = createStore(0);

/** The keys of writes whose outcome is not known, by what they asked for. */
const unanswered = new Map<string, { key: string; sentAt: number }>();
onSessionChange(() => unanswered.clear());

export interface WriteOptions {
  /** Sent by the outbox, and so not the gardener's latest word. */
  isQueued?: boolean | undefined;
}

/**
 * Every write goes through here. It gets an `Idempotency-Key`, and until it has been answered the same `request` gets
 * the same key, so that a double tap or "Try again" cannot do it twice.
 */
export function write<Answer>(
  request: string,
  send: (headers: Record<string, string>) => Promise<Answer>,
  { isQueued = false }: WriteOptions = {},
): Promise<Answer> {
  const earlier = unanswered.get(request);
  const isRepeat = earlier !== undefined && Date.now() - earlier.sentAt < KEY_HELD_MS;
  const key = isRepeat ? earlier.key : newClientKey();
  // Once something else has been done, asking for an old thing again means it anew: on, off, and on again.
  const overtaken = isRepeat || isQueued ? [] : [...unanswered.keys()];
  unanswered.set(request, { key, sentAt: Date.now() });

  async function attempt(): Promise<Answer> {
    try {
      const answer = await send({ 'idempotency-key': key });
      for (const each of [request, ...overtaken]) unanswered.delete(each);
      return answer;
    } catch (error) {
      if (!mayPass(error)) unanswered.delete(request);
      // The sign-in form has its specified words, and nothing to lose.
      else if (navigator.onLine && currentSession().token) noteUnknownOutcome(error);
      throw error;
    } finally {
      if (!isQueued || !unanswered.has(request)) writesEnded.set(writesEnded.get() + 1);
    }
  }
  const answer = attempt();
  if (!isQueued) guardTap(answer);
  return answer;
}
