// Ticks of chores on their way through the outbox.
import type { Day } from '@contract/days';
import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { dropUnsent } from '../../lib/offline/outbox';
import { type Courier, keep, seeOff } from '../../lib/offline/sending';
import { useUnshown } from '../../lib/offline/unshown';
import { sessionClient } from '../../lib/sessionClient';
import type { Undoable } from '../journal/announceLogged';
import { QUEUED } from '../journal/unsentCare';
import { CompleteChoreDocument, RestoreChoreDocument } from './gardenTasks.generated';

export const choreCourier: Courier<'chore'> = {
  deliver: async ({ work: { id, date, isUndo } }) => {
    const client = sessionClient();
    await (isUndo
      ? client.mutate({ mutation: RestoreChoreDocument, variables: { id, doneOn: date }, context: QUEUED })
      : client.mutate({ mutation: CompleteChoreDocument, variables: { id, date }, context: QUEUED }));
    return [];
  },
};

export async function tickChore(id: string, date: Day, label: string): Promise<Undoable> {
  const tick = keep({ kind: 'chore', id, date, isUndo: false }, label);
  // Even a tick that still waits may have arrived with its reply lost, so the server is always told.
  function undo(): Promise<unknown> {
    void dropUnsent(tick);
    return seeOff(keep({ kind: 'chore', id, date, isUndo: true }, t`Undo: ${label}`));
  }
  return { waiting: !(await seeOff(tick)), undo };
}

/** By chore id: whether the last word on this device, which the server's answers may not show, is that it is done. */
export function useTickedChores(): ReadonlyMap<string, boolean> {
  const unshown = useUnshown('chore');
  return useMemo(() => new Map(unshown.map(({ work }) => [work.id, !work.isUndo])), [unshown]);
}
