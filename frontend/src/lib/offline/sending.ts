// Work goes into the outbox first, and is sent only from there.
import { msg } from '@lingui/core/macro';
import { useSyncExternalStore } from 'react';
import { filter, firstValueFrom, merge, of, Subject, timeout } from 'rxjs';
import { newClientKey } from '../clientKey';
import { errorCode, errorMessage, Refusal } from '../errors';
import { currentUserId } from '../session';
import { isCutOff, signal } from '../signal';
import { createStore } from '../store';
import { guardTap } from '../taps';
import { dropUnsent, keepUnsent, type Kind, outbox, type Unsent, useOutbox, type Work } from './outbox';

/** How long a screen waits for the server before it goes on, and leaves its work to the outbox. */
const PATIENCE_MS = 2000;
const FIRST_REST_MS = 1000;
const LONGEST_REST_MS = 30_000;

export interface Courier<Of extends Kind> {
  /** Gives the ids of what it made. The server must do it once, however often it is sent. */
  deliver: (unsent: Unsent<Of>) => Promise<string[]>;
  /** False while it has to wait for something else. */
  isReady?: (unsent: Unsent<Of>) => boolean;
}

const couriers: { [Of in Kind]?: Courier<Of> } = {};

export function sendBy<Of extends Kind>(kind: Of, courier: (typeof couriers)[Of]): void {
  couriers[kind] = courier;
}

const courierOf = <Of extends Kind>({ work }: Unsent<Of>): Courier<Of> | undefined => couriers[work.kind];

export const arrivals = new Subject<{ unsent: Unsent; ids: string[]; hasWaited: boolean }>();
const setbacks = new Subject<{ unsent: Unsent; refusal: unknown }>();

/** The keys of work on its first way to the server, which does not count as waiting yet. */
const firstTries = createStore<readonly string[]>([]);
const rests = new Map<string, { until: number; ms: number }>();
/** Each kind is sent in order, and a slow photo holds up no watering. */
const busyKinds = new Set<Kind>();

const endFirstTry = ({ clientKey }: Unsent): void =>
  firstTries.set(firstTries.get().filter((key) => key !== clientKey));

/** Sending again would not help. Anything else, an expired session included, may pass. */
const isRefusal = (error: unknown): boolean =>
  error instanceof Refusal ||
  ['BAD_USER_INPUT', 'FORBIDDEN', 'NOT_FOUND', 'TOO_LARGE'].includes(errorCode(error) ?? '');

/** It may have been undone, discarded or replaced while it was on its way. */
const isStillKept = ({ clientKey, work }: Unsent): boolean =>
  outbox.get().some((each) => each.clientKey === clientKey && each.work.kind === work.kind);

async function attempt(unsent: Unsent): Promise<void> {
  const { clientKey } = unsent;
  try {
    const ids = (await courierOf(unsent)?.deliver(unsent)) ?? [];
    if (isStillKept(unsent)) arrivals.next({ unsent, ids, hasWaited: !firstTries.get().includes(clientKey) });
    rests.delete(clientKey);
    void dropUnsent(unsent);
  } catch (error) {
    const ms = Math.min(2 * (rests.get(clientKey)?.ms ?? FIRST_REST_MS / 2), LONGEST_REST_MS);
    if (!isRefusal(error)) rests.set(clientKey, { until: Date.now() + ms, ms });
    else if (isStillKept(unsent))
      void keepUnsent({ ...unsent, refusal: errorMessage(error, msg`The server refused it`) });
    setbacks.next({ unsent, refusal: isRefusal(error) ? error : undefined });
  }
  endFirstTry(unsent);
}

function isDue(unsent: Unsent): boolean {
  const courier = courierOf(unsent);
  const isResting = (rests.get(unsent.clientKey)?.until ?? 0) > Date.now();
  return courier !== undefined && !unsent.refusal && !isResting && (courier.isReady?.(unsent) ?? true);
}

/** Starts whatever can be sent now. */
export function sendWaiting(): void {
  if (isCutOff(signal.get())) return firstTries.get().length > 0 ? firstTries.set([]) : undefined;
  for (const unsent of outbox.get()) {
    const { kind } = unsent.work;
    if (busyKinds.has(kind) || !isDue(unsent)) continue;
    busyKinds.add(kind);
    void attempt(unsent).then(() => {
      busyKinds.delete(kind);
      sendWaiting();
    });
  }
}
signal.subscribe(sendWaiting);

/** Puts work in the outbox, and starts to send it. `label`, such as `Watered Fig`, names it while it waits. */
export function keep(work: Work, label: string, clientKey = newClientKey()): Unsent {
  // Never the same as the last, so that a batch keeps its order through a reload.
  const keptAt = Math.max(Date.now(), (outbox.get().at(-1)?.keptAt ?? 0) + 1);
  const unsent = { clientKey, userId: currentUserId(), keptAt, label, work };
  firstTries.set([...firstTries.get(), clientKey]);
  void keepUnsent(unsent);
  sendWaiting();
  return unsent;
}

export function sendAgain(unsent: Unsent): void {
  void keepUnsent({ ...unsent, refusal: undefined });
  sendWaiting();
}

/**
 * For a screen that stays with what it has just kept. Gives whether it has arrived in good time. If it is refused by
 * then, the screen still holds it, so it leaves the outbox and the refusal is thrown.
 */
export function seeOff(unsent: Unsent, patienceMs = PATIENCE_MS): Promise<boolean> {
  const news = merge(arrivals, setbacks).pipe(
    filter((each) => each.unsent.clientKey === unsent.clientKey),
    timeout({ first: isCutOff(signal.get()) ? 0 : patienceMs, with: () => of({ refusal: undefined }) }),
  );
  const outcome = firstValueFrom(news).then((first) => {
    endFirstTry(unsent);
    if ('ids' in first) return true;
    if (!(first.refusal instanceof Error)) return false;
    void dropUnsent(unsent);
    throw first.refusal;
  });
  guardTap(outcome);
  return outcome;
}

/** What is in the outbox and did not get through at once. */
export function useWaiting(): Unsent[] {
  const onFirstTry = useSyncExternalStore(firstTries.subscribe, firstTries.get);
  return useOutbox().filter(({ clientKey }) => !onFirstTry.includes(clientKey));
}
