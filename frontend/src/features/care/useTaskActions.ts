import type { CareKind } from '@contract/care';
import { counted } from '@contract/wording';
import { errorMessage } from '../../lib/errors';
import { useToday } from '../../lib/useViewer';
import type { Action } from '../../ui/ActionMenu';
import { toast } from '../../ui/toasts';
import { useSelection } from '../../ui/useSelection';
import { announceLogged, careLabel, LOG_FAILED, type Undoable } from '../journal/announceLogged';
import { forgetCare } from '../journal/careCache';
import { useLogCare } from '../journal/useLogCare';
import {
  type TaskFaceFragment,
  useRestoreTasksMutation,
  useSkipTasksMutation,
  useSnoozeTasksMutation,
} from './care.generated';

type Tasks = readonly TaskFaceFragment[];

export interface TaskActions {
  /** False from the tap on, before the server has answered. */
  isOpen: (task: TaskFaceFragment) => boolean;
  complete: (kind: CareKind, tasks: Tasks) => void;
  deferrals: (tasks: Tasks) => Action[];
}

const SNOOZES = { 'Snooze a day': 1, 'Snooze 3 days': 3, 'Snooze a week': 7 };

/** With its day, so that the task shows again when it next comes round. */
const occurrence = (task: TaskFaceFragment): string => `${task.id} ${task.dueOn}`;
const plantIdsOf = (tasks: Tasks): string[] => [...new Set(tasks.map((task) => task.plant.id))];

function subjectOf(tasks: Tasks): string {
  const { length } = plantIdsOf(tasks);
  return length === 1 && tasks[0] ? tasks[0].plant.displayName : counted(length, 'plant');
}

export function useTaskActions(): TaskActions {
  const today = useToday();
  const logCare = useLogCare();
  const [snooze] = useSnoozeTasksMutation({ update: forgetCare });
  const [skip] = useSkipTasksMutation({ update: forgetCare });
  const [restore] = useRestoreTasksMutation({ update: forgetCare });
  const settled = useSelection();

  function settle(tasks: Tasks, label: string, change: Promise<Undoable>, failed: string): void {
    const reopen = (): void => settled.set(tasks.map(occurrence), false);
    settled.set(tasks.map(occurrence), true);
    change.then(
      (done) => announceLogged(label, done, reopen),
      (error: unknown) => {
        reopen();
        toast.error(errorMessage(error, failed));
      },
    );
  }

  function complete(kind: CareKind, tasks: Tasks): void {
    const label = careLabel(kind, subjectOf(tasks));
    const input = { kind, plantIds: plantIdsOf(tasks), taskIds: tasks.map((task) => task.id) };
    settle(tasks, label, logCare(input, label), LOG_FAILED);
  }

  function deferrals(tasks: Tasks): Action[] {
    const ids = tasks.map((task) => task.id);
    const defer = (verb: string, change: Promise<unknown>): void => {
      const undoable = change.then(() => ({ undo: () => restore({ variables: { ids } }) }));
      settle(tasks, `${verb} ${subjectOf(tasks)}`, undoable, 'Failed to change the task');
    };
    return [
      ...Object.entries(SNOOZES).map(([label, days]) => ({
        label,
        onClick: () => defer('Snoozed', snooze({ variables: { ids, days, from: today } })),
      })),
      { label: 'Skip this time', onClick: () => defer('Skipped', skip({ variables: { ids } })) },
    ];
  }

  return { isOpen: (task) => !settled.ids.has(occurrence(task)), complete, deferrals };
}
