import type { Message } from '@contract/message';
import { errorMessage } from '../lib/errors';
import { toast } from './toasts';

/** Says how a change that has no form of its own turned out. */
export function announce(change: Promise<unknown>, done: string | (() => void), failed: Message): void {
  change.then(
    () => (typeof done === 'string' ? toast.success(done) : done()),
    (failure: unknown) => toast.error(errorMessage(failure, failed)),
  );
}
