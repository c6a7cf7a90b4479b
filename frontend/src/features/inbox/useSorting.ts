import type { Message } from '@contract/message';
import { msg, plural } from '@lingui/core/macro';
import { useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { writesAreShown } from '../../lib/freshness';
import { toast } from '../../ui/toasts';
import { useRestore } from '../bin/useRestore';
import type { PhotoTargetFragment } from '../photos/photos.generated';
import { useAssignPhotosMutation, useDeletePhotosMutation, useReturnPhotosToInboxMutation } from './inbox.generated';

export interface Assignment {
  id: string;
  plant: PhotoTargetFragment;
}

interface Done {
  message: string;
  undo: () => Promise<unknown>;
}

export interface Sorting {
  /** The photos that are on their way out, and are hidden already so that the next can follow at once. */
  leaving: readonly string[];
  last: { message: string; undo: () => void } | undefined;
  assign: (assignments: Assignment[]) => void;
  remove: (ids: string[]) => void;
}

const MOVING_FAILED = msg`Failed to move the photos`;

export function useSorting(): Sorting {
  const [assignPhotos] = useAssignPhotosMutation();
  const [returnPhotos] = useReturnPhotosToInboxMutation();
  const [deletePhotos] = useDeletePhotosMutation();
  const restore = useRestore();
  const [leaving, setLeaving] = useState<string[]>([]);
  const [last, setLast] = useState<Done>();

  async function send(ids: string[], change: Promise<unknown>, done: Done, failed: Message): Promise<void> {
    setLeaving((others) => [...others, ...ids]);
    setLast(undefined);
    try {
      await change;
      setLast(done);
      await writesAreShown();
    } catch (error) {
      toast.error(errorMessage(error, failed));
    }
    setLeaving((all) => all.filter((id) => !ids.includes(id)));
  }

  function undo(done: Done): void {
    done.undo().then(
      () => setLast((latest) => (latest === done ? undefined : latest)),
      (error: unknown) => toast.error(errorMessage(error, MOVING_FAILED)),
    );
  }

  return {
    leaving,
    last: last && { message: last.message, undo: () => undo(last) },
    assign(given) {
      const ids = given.map(({ id }) => id);
      const assignments = given.map(({ id, plant }) => ({ id, plantId: plant.id }));
      const name = given[0]?.plant.displayName ?? '';
      const message =
        new Set(given.map(({ plant }) => plant.id)).size > 1
          ? plural(ids.length, { other: '# photos went to their plants' })
          : plural(ids.length, { one: `# photo went to ${name}`, other: `# photos went to ${name}` });
      const done = { message, undo: () => returnPhotos({ variables: { ids } }) };
      void send(ids, assignPhotos({ variables: { input: { assignments } } }), done, MOVING_FAILED);
    },
    remove(ids) {
      const message = plural(ids.length, { one: '# photo went to the bin', other: '# photos went to the bin' });
      const done = { message, undo: () => restore(ids) };
      void send(ids, deletePhotos({ variables: { ids } }), done, msg`Failed to delete the photo`);
    },
  };
}
