// Care on its way through the outbox: how it is sent, and how screens show it before the server does.
import type { Day } from '@contract/days';
import { dueAfterCare, type Task } from '@contract/settling';
import { plural } from '@lingui/core/macro';
import { useMemo } from 'react';
import { isOfKind, outbox, type Unsent } from '../../lib/offline/outbox';
import { type Courier, useWaiting } from '../../lib/offline/sending';
import { useUnshown } from '../../lib/offline/unshown';
import type { LogCareInput } from '../../lib/schema.generated';
import { sessionClient } from '../../lib/sessionClient';
import { toast } from '../../ui/toasts';
import { SendCareDocument, UndoCareDocument } from './journal.generated';

/** The outbox tries again by itself, so it need not wait long. */
export const QUEUED = { isQueued: true, timeoutMs: 10_000 };

export async function sendCare({ clientKey, label }: Unsent, input: LogCareInput): Promise<string[]> {
  const variables = { input: { ...input, clientKey, skipMissing: true } };
  const { data } = await sessionClient().mutate({ mutation: SendCareDocument, variables, context: QUEUED });
  const entries = data?.logCare ?? [];
  const left = input.plantIds.length - new Set(entries.map(({ plant }) => plant.id)).size;
  if (left > 0 && input.skipDone) {
    toast.info(
      plural(left, {
        one: '# plant was already done or deleted, so nothing more was logged for it',
        other: '# plants were already done or deleted, so nothing more was logged for them',
      }),
    );
  } else if (left > 0 && entries.length > 0) {
    toast.info(
      plural(left, {
        one: `${label}, except # plant deleted meanwhile`,
        other: `${label}, except # plants deleted meanwhile`,
      }),
    );
  }
  return entries.map(({ id }) => id);
}

export const careCourier: Courier<'care'> = {
  deliver: (unsent) => sendCare(unsent, unsent.work.input),
  isReady: ({ work }) =>
    !outbox.get().some(({ clientKey, refusal }) => !refusal && work.input.photoKeys?.includes(clientKey)),
};

export const undoCourier: Courier<'undo'> = {
  deliver: async ({ work }) => {
    const variables = { clientKey: work.careKey };
    await sessionClient().mutate({ mutation: UndoCareDocument, variables, context: QUEUED });
    return [];
  },
};

/** Care that was given on this device, and that the server's answers may not show. */
export function useUnshownCare(): readonly LogCareInput[] {
  const unshown = useUnshown('care');
  return useMemo(() => unshown.map(({ work }) => work.input), [unshown]);
}

/** A task as it will be once this care has reached the server, or undefined if that finishes it. */
export function afterCare<Shown extends Task>(
  task: Shown,
  plantId: string,
  care: readonly LogCareInput[],
  today: Day,
): Shown | undefined {
  let moved = task;
  for (const given of care.filter(({ plantIds }) => plantIds.includes(plantId))) {
    const dueOn = dueAfterCare(moved, { ...given, date: given.date ?? today }, today);
    if (!dueOn) return undefined;
    moved = { ...moved, dueOn };
  }
  return moved;
}

/** A plant's care that waits for a signal, newest first. */
export const useWaitingCare = (plantId: string): Array<Unsent<'care'>> =>
  useWaiting()
    .filter(isOfKind('care'))
    .filter(({ work, refusal }) => !refusal && work.input.plantIds.includes(plantId))
    .reverse();
