import { useApolloClient } from '@apollo/client/react';
import { dayIn } from '@contract/days';
import { newClientKey } from '../../lib/clientKey';
import type { LogCareInput } from '../../lib/schema.generated';
import { useViewer } from '../../lib/useViewer';
import { deliver, sendOrKeep, unsentOf } from '../offline/delivery';
import { UnsendCareDocument } from '../offline/offline.generated';
import { dropUnsent, readOutbox } from '../offline/outbox';
import { forgetCare } from './careCache';

export interface LoggedCare {
  /** There was no signal. It is kept, and sent when there is. */
  waiting: boolean;
  undo: () => Promise<void>;
}

/** The one way that the web app logs care. `label`, such as `Watered Fig`, names the entry while it waits. */
export function useLogCare(): (input: LogCareInput, label: string) => Promise<LoggedCare> {
  const client = useApolloClient();
  const { timeZone } = useViewer();

  return async (input, label) => {
    // Dated now, since it may be sent on another day.
    const dated = { ...input, date: input.date ?? dayIn(timeZone, new Date()) };
    const unsent = unsentOf({ kind: 'care', input: dated }, label, newClientKey());
    const ids = await sendOrKeep(unsent);
    forgetCare(client.cache);

    async function undo(): Promise<void> {
      const isWaiting = (await readOutbox()).some(({ clientKey }) => clientKey === unsent.clientKey);
      await dropUnsent(unsent);
      try {
        // One that waits may have arrived with its reply lost. Sending it again is the way to learn its ids.
        await client.mutate({ mutation: UnsendCareDocument, variables: { ids: ids ?? (await deliver(unsent)) } });
      } catch (error) {
        if (!isWaiting) throw error;
      }
      forgetCare(client.cache);
    }

    return { waiting: ids === undefined, undo };
  };
}
