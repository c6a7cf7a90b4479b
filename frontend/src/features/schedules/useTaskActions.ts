import type { CareKind } from '@contract/care';
import { counted } from '@contract/wording';
import { errorMessage } from '../../lib/errors';
import { writesAreShown } from '../../lib/freshness';
import { useAfterTap } from '../../lib/useAfterTap';
import { useToday } from '../../lib/useViewer';
import type { Action } from '../../ui/ActionMenu';
import { toast } from '../../ui/toasts';
import { useSelection } from '../../ui/useSelection';
import { announceLogged, careLabel, LOG_FAILED } from '../journal/announceLogged';
import { afterCare, useUnshownCare } from '../journal/unsentCare';
import { useLogCare } from '../journal/useLogCare';
import {
  type TaskFaceFragment,
  useRestoreTasksMutation,
  useSkipTasksMutation,
  useSnoozeTasksMutation,
} from './schedules.generated';

type Tasks = readonly TaskFaceFragment[];

export interface TaskActions {
  /** False once it is dealt with here and the finger has lifted, whether or not the server knows yet. */
  isShown: (task: TaskFaceFragment) => boolean;
  complete: (kind: CareKind, tasks: Tasks) => void;
  deferrals: (tasks: Tasks) => Action[];
}

const SNOOZES = { 'Snooze a day': 1, 'Snooze 3 days': 3, 'Snooze a week': 7 };

const plantIdsOf = (tasks: Tasks): string[] => [...new Set(tasks.map((task) => task.plant.id))];

function subjectOf(tasks: Tasks): string {
  const { length } = plantIdsOf(tasks);
  return length === 1 && tasks[0] ? tasks[0].plant.displayName : counted(length, 'plant');
}

export function useTaskActions(): TaskActions {
  const today = useToday();
  const logCare = useLogCare();
  const [snooze] = useSnoozeTasksMutation();
  const [skip] = useSkipTasksMutation();
  const [restore] = useRestoreTasksMutation();
  const deferred = useSelection();
  const care = useUnshownCare();
  const [shownDeferred, shownCare] = [useAfterTap(deferred.ids), useAfterTap(care)];

  function isDue(task: TaskFaceFragment, given = care, putOff = deferred.ids): boolean {
    const after = afterCare(task, task.plant.id, given, today);
    return after !== undefined && after.dueOn <= today && !putOff.has(task.id);
  }

  function complete(kind: CareKind, shown: Tasks): void {
    const tasks = shown.filter((task) => isDue(task));
    if (tasks.length === 0) return;
    const label = careLabel(kind, subjectOf(tasks));
    logCare({ kind, plantIds: plantIdsOf(tasks), taskIds: tasks.map((task) => task.id) }, label).then(
      (logged) => announceLogged(label, logged),
      (error: unknown) => toast.error(errorMessage(error, LOG_FAILED)),
    );
  }

  function deferrals(tasks: Tasks): Action[] {
    const ids = tasks.map((task) => task.id);
    const defer = (verb: string, change: Promise<unknown>): void => {
      deferred.set(ids, true);
      void change
        .then(() => announceLogged(`${verb} ${subjectOf(tasks)}`, { undo: () => restore({ variables: { ids } }) }))
        .then(writesAreShown, (error: unknown) => toast.error(errorMessage(error, 'Failed to change the task')))
        .then(() => deferred.set(ids, false));
    };
    return [
      ...Object.entries(SNOOZES).map(([label, days]) => ({
        label,
        onClick: () => defer('Snoozed', snooze({ variables: { ids, days, from: today } })),
      })),
      { label: 'Skip this time', onClick: () => defer('Skipped', skip({ variables: { ids } })) },
    ];
  }

  return { isShown: (task) => isDue(task, shownCare, shownDeferred), complete, deferrals };
}
