import { CARE_WORDS, type CareKind } from '@contract/care';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { toast } from '../../ui/toasts';

export const LOG_FAILED = 'Failed to log care';

const SAID_OF: Partial<Record<CareKind, string>> = { SOW: 'Sowed', BLOOM: 'In bloom:', NOTE: 'Noted for' };

/** "Watered Fig". */
export const careLabel = (kind: CareKind, subject: string): string =>
  `${SAID_OF[kind] ?? say(CARE_WORDS[kind].done)} ${subject}`;

export interface Undoable {
  /** It is kept on this device until there is a signal. */
  waiting?: boolean;
  undo: () => Promise<unknown>;
}

/** Says what was done, and offers to take it back. */
export function announceLogged(label: string, { waiting, undo }: Undoable): void {
  const onClick = (): void =>
    void undo().catch((error: unknown) =>
      toast.error(errorMessage(error, 'Failed to undo'), { action: { label: 'Try again', onClick } }),
    );
  toast.success(waiting ? `${label}. It will be sent when there is a signal.` : label, {
    action: { label: 'Undo', onClick },
  });
}
