import { dayIn } from '@contract/days';
import { t } from '@lingui/core/macro';
import { dropUnsent, type Unsent } from '../../lib/offline/outbox';
import { keep, seeOff } from '../../lib/offline/sending';
import { stopShowing } from '../../lib/offline/unshown';
import type { LogCareInput } from '../../lib/schema.generated';
import { useViewer } from '../../lib/useViewer';

export interface LoggedCare {
  /** It has not arrived yet. It is kept, and sent when there is a signal. */
  waiting: boolean;
  undo: () => Promise<unknown>;
}

/** Even care that still waits may have arrived with its reply lost, so the server is always told. */
export function undoCare(care: Unsent): Promise<unknown> {
  const undoing = keep({ kind: 'undo', careKey: care.clientKey }, t`Undo: ${{ label: care.label }}`);
  void dropUnsent(care);
  stopShowing(care.clientKey);
  return seeOff(undoing);
}

/** The one way that the web app logs care. `label`, such as `Watered Fig`, names the entry while it waits. */
export function useLogCare(): (input: LogCareInput, label: string, clientKey?: string) => Promise<LoggedCare> {
  const { timeZone } = useViewer();
  return async (input, label, clientKey) => {
    // Dated now, since it may be sent on another day.
    const dated = { ...input, date: input.date ?? dayIn(timeZone, new Date()) };
    const care = keep({ kind: 'care', input: dated }, label, clientKey);
    return { waiting: !(await seeOff(care)), undo: () => undoCare(care) };
  };
}
